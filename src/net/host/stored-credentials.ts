import { type ReadonlySignal, signal } from '@preact/signals';
import { ROOM_KEY } from '../../platform/rooms';
import { readLocal, type StoredText, writeLocal } from '../../platform/web-storage';

/** The host's room secret and seat tokens, as unparsed JSON, so that one-phone play loads no other code of rooms. */
export interface StoredCredentials extends StoredText {
  /** Whether there were any when this page started, or when it last wrote. */
  readonly exist: ReadonlySignal<boolean>;
}

export function createStoredCredentials(): StoredCredentials {
  const exist = signal(readLocal(ROOM_KEY) !== null);
  return {
    exist,
    read: () => readLocal(ROOM_KEY),
    write(json) {
      writeLocal(ROOM_KEY, json);
      exist.value = json !== null;
    },
  };
}
