import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { liveQuery, type Subscription } from 'dexie';
import { db } from '../storage/database';
import { unsavedMatches } from '../storage/matches';
import { type ResultRecord, ResultSchema, soundRows } from '../storage/records';
import { inOrderOfPlay } from './statistics/contest';

export interface StoredResults {
  /** In their order of play. */
  readonly results: readonly ResultRecord[];
  /** How many rows did not fit their schema. */
  readonly damaged: number;
  readonly unreadable: boolean;
}

const UNREADABLE: StoredResults = { results: [], damaged: 0, unreadable: true };

/**
 * The results of one night or of all, with those not yet saved; null until they are read. The database is followed only
 * while a screen shows them, so that a long history costs a running match neither time nor memory.
 */
export function storedResults(night?: string): ReadonlySignal<StoredResults | null> {
  let subscription: Subscription | undefined;
  const read = signal<StoredResults | null>(null, {
    watched() {
      const fail = (): void => {
        read.value = UNREADABLE;
      };
      subscription = liveQuery(() => readResults(night)).subscribe((stored) => {
        read.value = stored;
      }, fail);
      // A closed database makes liveQuery fall silent rather than fail.
      db.open().catch(fail);
    },
    unwatched() {
      subscription?.unsubscribe();
      read.value = null;
    },
  });

  return computed(() => {
    const unsaved = unsavedMatches.value;
    if (!read.value || unsaved.size === 0) return read.value;
    const ahead = [...unsaved.values()].flatMap(({ result }) => result ?? []);
    const results = [...read.value.results.filter(({ id }) => !unsaved.has(id)), ...ahead];
    return {
      ...read.value,
      results: results.filter((result) => result.night === (night ?? result.night)).sort(inOrderOfPlay),
    };
  });
}

async function readResults(night: string | undefined): Promise<StoredResults> {
  const rows = await (night ? db.results.where('night').equals(night) : db.results).toArray();
  const results = soundRows(ResultSchema, rows).sort(inOrderOfPlay);
  return { results, damaged: rows.length - results.length, unreadable: false };
}
