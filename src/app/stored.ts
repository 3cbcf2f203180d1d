import { signal } from '@preact/signals';

type Stored = typeof import('./stored-parts');

/** The parts of the shell that need the database, once they have loaded. */
export const stored = signal<Stored | null>(null);

/** Some browsers never answer when storage is blocked. */
const PATIENCE_MS = 2500;

let loading: Promise<void> | undefined;

export function loadStored(): Promise<void> {
  loading ??= import('./stored-parts').then(async (parts) => {
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void parts.ready.then(() => resolve(clearTimeout(timer)));
    });
    stored.value = parts;
  });
  return loading;
}
