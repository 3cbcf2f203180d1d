import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { Records } from '../records/merge';
import type { Connection } from './connection';
import type { RowTable } from './database';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10_000;

export interface Query<T> {
  /** Those whose changes concern it. */
  readonly tables: readonly (RowTable | 'phone')[];
  read(): Promise<T>;
  /** Brings the answer up to date with what this page has just written. Without it, the query is read again. */
  update?(answer: T, written: Records): T;
}

export interface LiveQuery<T> {
  /** Null until it has been read. */
  readonly answer: ReadonlySignal<T | null>;
  /** The latest read failed. It is tried again until one succeeds. */
  readonly failing: ReadonlySignal<boolean>;
  /** Settles after the first read, also a failed one. */
  start(): Promise<void>;
  stop(): void;
}

/** Follows a query across tabs. Dexie's own `liveQuery` never recovers from a first read that fails. */
export function liveQuery<T>(connection: Connection, query: Query<T>): LiveQuery<T> {
  const answer = signal<T | null>(null);
  const failing = signal(false);
  let stopListening: (() => void) | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let reading: Promise<void> | undefined;
  let outdated = false;

  function read(patience = FIRST_RETRY_MS): Promise<void> {
    outdated = true;
    reading ??= Promise.resolve(patience).then(readUntilCurrent);
    return reading;
  }

  async function readUntilCurrent(patience: number): Promise<void> {
    clearTimeout(retry);
    try {
      while (outdated && stopListening) {
        outdated = false;
        await connection.open();
        const found = await query.read();
        batch(() => {
          answer.value = stopListening ? found : null;
          failing.value = false;
        });
      }
    } catch {
      failing.value = true;
      if (!connection.superseded.peek()) retry = setTimeout(read, patience, Math.min(patience * 2, LONGEST_RETRY_MS));
    }
    reading = undefined;
  }

  return {
    answer,
    failing,
    start() {
      stopListening = connection.listen(({ tables, records }) => {
        const known = answer.peek();
        if (!failing.peek() && !query.tables.some((table) => tables.includes(table))) return undefined;
        const updated = known !== null && records ? query.update?.(known, records) : undefined;
        if (updated !== undefined) answer.value = updated;
        return updated === undefined || reading || failing.peek() ? read() : undefined;
      });
      return read();
    },
    stop() {
      stopListening?.();
      stopListening = undefined;
      clearTimeout(retry);
      answer.value = null;
    },
  };
}

/** Runs a query only while something follows the signal. */
export function whileWatched<T>(query: LiveQuery<T>): ReadonlySignal<LiveQuery<T>> {
  return signal(query, { watched: () => void query.start(), unwatched: query.stop });
}
