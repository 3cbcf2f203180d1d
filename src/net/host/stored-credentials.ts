import { type ReadonlySignal, signal } from '@preact/signals';
import { readLocal, writeLocal } from '../../platform/web-storage';

const KEY = 'tableside.room';

/** The host's room secret and seat tokens, as unparsed JSON, so that one-phone play loads no other code of rooms. */
export interface StoredCredentials {
  /** Whether there were any when this page started, or when it last wrote. */
  readonly exist: ReadonlySignal<boolean>;
  /** Reads web storage, which another tab may have changed. */
  read(): string | null;
  /** Null removes them. */
  write(json: string | null): void;
}

export function createStoredCredentials(): StoredCredentials {
  const exist = signal(readLocal(KEY) !== null);
  return {
    exist,
    read: () => readLocal(KEY),
    write(json) {
      writeLocal(KEY, json);
      exist.value = json !== null;
    },
  };
}
