import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { liveQuery, type Subscription } from 'dexie';
import { type ResultRecord, ResultSchema, validRows } from '../../records/schemas';
import { db } from '../../storage/database';
import { unsavedMatches } from '../../storage/matches';
import { inOrderOfPlay } from './statistics/contest';

export interface StoredResults {
  /** In their order of play. */
  readonly results: readonly ResultRecord[];
  /** How many rows did not fit their schema. */
  readonly damaged: number;
  readonly unreadable: boolean;
}

const PAGE = 1500;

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
      results: inOrderOfPlay(results.filter((result) => result.night === (night ?? result.night))),
    };
  });
}

async function readResults(night: string | undefined): Promise<StoredResults> {
  const pages: ResultRecord[][] = [];
  let damaged = 0;
  let next: Promise<ResultRecord[]> | null = (
    night ? db.results.where('night').equals(night) : db.results.limit(PAGE)
  ).toArray();
  while (next) {
    const rows: ResultRecord[] = await next;
    // The next page is asked for first, so that the browser fetches it while this one is parsed.
    const last = night ? undefined : rows[PAGE - 1];
    next = last ? db.results.where('id').above(last.id).limit(PAGE).toArray() : null;
    const valid = validRows(ResultSchema, rows);
    pages.push(valid);
    damaged += rows.length - valid.length;
  }
  return { results: inOrderOfPlay(pages.flat()), damaged, unreadable: false };
}
