import { computed, type ReadonlySignal } from '@preact/signals';
import { editedResult } from '../records/edited-match';
import { isInGroup } from '../records/groups';
import { historyOf, type ShownResult } from '../records/history';
import type { Identify } from '../records/people';
import { MatchEditsSchema, type Player, ResultSchema, type StoredMatch, validRows } from '../records/schemas';
import type { UncheckedRow } from '../records/unchecked';
import type { Database } from './database';
import { liveQuery, whileWatched } from './live-query';
import { replaced } from './open-matches';
import { readNights } from './read-matches';
import type { Store } from './store';

export interface StoredHistory {
  /** In their order of play, with those that are not yet saved. */
  readonly results: readonly ShownResult[];
  /** Each person once, with any who were deleted but have results, and without those who played only in other groups. */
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
 * The current group's results of one night or of all; null until they are read. The database is followed only while a
 * screen shows them, so that a long history costs a running match neither time nor memory.
 */
export function followHistory(
  { internals, players, groups }: Store,
  night?: string,
): ReadonlySignal<StoredHistory | null> {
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
    const [group, identify] = [groups.currentId.value, players.identify.value];
    const latest = unsaved.value.size > 0 ? replaced(matches, unsaved.value.values()) : matches;
    const all = historyOfGroup(latest, group, identify);
    const strangers = playersOnlyElsewhere(latest, group, identify);
    const known = players.rows.value.filter(({ id }) => !strangers.has(id));
    const results = night ? all.filter((result) => result.night === night) : all;
    const deleted = internals.caches.players.all.value.filter(
      ({ id, deleted }) => deleted && results.some(({ seats }) => seats.some(({ player }) => player === id)),
    );
    return { results, players: [...known, ...deleted], damaged, unreadable: !answer.value };
  });
}

/** The current group's results, read once after pending writes. It rejects if the database cannot be read. */
export async function readHistory(store: Store): Promise<ShownResult[]> {
  await Promise.all([store.flush(), store.ready, store.internals.open()]);
  const { matches } = await readAll(store.internals.db);
  return historyOfGroup(matches, store.groups.currentId.peek(), store.players.identify.peek());
}

/** Every group's results, read once. If the database cannot be read, only those that are not yet saved. */
export async function readResultsOfAllGroups({ internals, players }: Store): Promise<ShownResult[]> {
  const stored = await internals
    .open()
    .then(() => readAll(internals.db))
    .catch(() => ({ matches: [] }));
  return historyOf(replaced(stored.matches, internals.unsaved.peek().values()), players.identify.peek());
}

export function historyOfGroup(matches: readonly StoredMatch[], group: string, identify: Identify): ShownResult[] {
  return historyOf(
    matches.filter((match) => isInGroup(match, group)),
    identify,
  );
}

/** With those who were deleted or merged, and those of other groups: for naming whoever is in a result. */
export function everyPlayer({ internals }: Store): readonly Player[] {
  return internals.caches.players.all.value;
}

function playersOnlyElsewhere(matches: readonly StoredMatch[], group: string, identify: Identify): Set<string> {
  const peopleIn = (here: boolean): string[] =>
    matches
      .flatMap((match) => (isInGroup(match, group) === here && editedResult(match)?.seats) || [])
      .flatMap(({ player }) => (player ? [identify(player)] : []));
  const elsewhere = new Set(peopleIn(false));
  if (elsewhere.size > 0) for (const player of peopleIn(true)) elsewhere.delete(player);
  return elsewhere;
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
