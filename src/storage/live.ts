import { type ReadonlySignal, signal } from '@preact/signals';
import { liveQuery } from 'dexie';
import { db } from './database';

export interface LiveRows<T> {
  readonly rows: ReadonlySignal<readonly T[]>;
  /** Settles after the first read, also a failed one. */
  readonly ready: Promise<void>;
}

/** Follows a query for the life of the page, across tabs. Where storage is blocked it stays empty. */
export function liveRows<T>(query: () => Promise<readonly T[]>): LiveRows<T> {
  const rows = signal<readonly T[]>([]);
  const ready = new Promise<void>((resolve) => {
    liveQuery(query).subscribe({
      next(value) {
        rows.value = value;
        resolve();
      },
      error: () => resolve(),
    });
    // A closed database makes liveQuery fall silent rather than fail.
    db.open().catch(() => resolve());
  });
  return { rows, ready };
}
