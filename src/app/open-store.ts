import { effect } from '@preact/signals';
import type { Store } from '../storage/store';

/** Some browsers never answer when storage is blocked. */
const PATIENCE_MS = 2500;

export interface OpenedStore {
  readonly store: Store;
  /** The parts of the first screen that need it. */
  readonly parts: typeof import('./stored-parts').parts;
}

/** Loads the database's code, and waits for what Home shows to be read. */
export async function openStore(): Promise<OpenedStore> {
  const { createStore, parts } = await import('./stored-parts');
  const store = createStore();
  // Lets anything that drives the page know when it is safe to close it.
  effect(() => {
    document.documentElement.dataset.saved = String(store.allSaved.value);
  });
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void store.ready.then(() => resolve(clearTimeout(timer)));
  });
  return { store, parts };
}
