import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { historyOf, type ShownResult } from '../records/history';
import { MatchEditsSchema, type Player, ResultSchema, type StoredMatch, validRows } from '../records/schemas';
import { type UncheckedRow, validParts } from '../records/unchecked';
import type { Database } from './database';
import { type LiveQuery, liveQuery } from './live-query';
import { replaced } from './open-matches';
import { readParts } from './read-matches';
import type { Store } from './store';

export interface StoredHistory {
  /** In their order of play, with those that are not yet saved. */
  readonly results: readonly ShownResult[];
  /** Each person once, with any who were deleted but have results. */
  readonly players: readonly Player[];
  /** How many results did not fit their schema. */
  readonly damaged: number;
  readonly unreadable: boolean;
}

interface Summaries {
  readonly matches: readonly StoredMatch[];
  readonly damaged: number;
}

const PAGE = 1500;

/**
 * The results of one night or of all; null until they are read. The database is followed only while a screen shows
 * them, so that a long history costs a running match neither time nor memory.
 */
export function followHistory({ internals, players }: Store, night?: string): ReadonlySignal<StoredHistory | null> {
  const { db, unsaved } = internals;
  const query = liveQuery<Summaries>(internals, {
    tables: ['results', 'edits'],
    read: async () => (night ? { matches: await readNights(db, [night]), damaged: 0 } : readAll(db)),
    update: night ? undefined : (all, { matches = [] }) => ({ ...all, matches: replaced(all.matches, matches) }),
  });
  const watched = whileWatched(query);
  return computed(() => {
    const { answer, failing } = watched.value;
    if (!answer.value && !failing.value) return null;
    const { matches = [], damaged = 0 } = answer.value ?? {};
    const all = historyOf(
      unsaved.value.size > 0 ? replaced(matches, unsaved.value.values()) : matches,
      players.identify.value,
    );
    const results = night ? all.filter((result) => result.night === night) : all;
    const deleted = internals.caches.players.all.value.filter(
      ({ id, deleted }) => deleted && results.some(({ seats }) => seats.some(({ player }) => player === id)),
    );
    return { results, players: [...players.rows.value, ...deleted], damaged, unreadable: !answer.value };
  });
}

/** Runs a query only while something follows the signal. */
export function whileWatched<T>(query: LiveQuery<T>): ReadonlySignal<LiveQuery<T>> {
  return signal(query, { watched: () => void query.start(), unwatched: query.stop });
}

/** The results and edits of these nights' matches, and of any that count in their place. */
export function readNights(db: Database, nights: string[]): Promise<StoredMatch[]> {
  const read = async (ids: string[]) => (await readParts(db, ids, ['result', 'edits'])).map(validParts);
  return db.transaction('r', ['results', 'edits'], async () => {
    const keys = await Promise.all([
      db.rows('results').where('night').anyOf(nights).primaryKeys(),
      db.rows('edits').where('date.night').anyOf(nights).primaryKeys(),
    ]);
    const ids = new Set(keys.flat().map(String));
    const matches = await read([...ids]);
    const counted = new Set(
      matches.flatMap(({ edits }) => (edits?.twinOf && !ids.has(edits.twinOf) ? [edits.twinOf] : [])),
    );
    return [...matches, ...(await read([...counted]))];
  });
}

/** The results and edits of every match. */
export async function readAll(db: Database): Promise<Summaries> {
  const results = db.rows('results');
  let next: Promise<UncheckedRow[]> | null = results.limit(PAGE).toArray();
  const edits = new Map(validRows(MatchEditsSchema, await db.rows('edits').toArray()).map((row) => [row.id, row]));
  const matches: StoredMatch[] = [];
  let damaged = 0;
  while (next) {
    const rows: UncheckedRow[] = await next;
    // The next page is asked for first, so that the browser fetches it while this one is checked.
    const last = rows[PAGE - 1];
    next = last ? results.where('id').above(last.id).limit(PAGE).toArray() : null;
    const valid = validRows(ResultSchema, rows);
    for (const result of valid) matches.push({ id: result.id, result, edits: edits.get(result.id) });
    damaged += rows.length - valid.length;
  }
  return { matches, damaged };
}
