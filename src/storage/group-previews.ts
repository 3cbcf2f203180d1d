import { pushToGroup } from '../engine/lists';
import { FIRST_GROUP } from '../records/groups';
import { historyOf, type ShownResult } from '../records/history';
import type { Records } from '../records/merge';
import type { StoredMatch } from '../records/schemas';
import { validParts } from '../records/unchecked';
import { readSharableRows } from './group-exchange';
import { readAll } from './history';
import { readMatch, readNights } from './read-matches';
import type { Store } from './store';

// What a link or an invitation is compared with before anything is written.

/** The results of each of this phone's groups, by its id. A group with none is left out. */
export async function readGroupHistories(store: Store): Promise<Map<string, ShownResult[]>> {
  await Promise.all([store.flush(), store.ready, store.internals.open()]);
  const matches = new Map<string, StoredMatch[]>();
  for (const match of (await readAll(store.internals.db)).matches)
    for (const { id, included } of match.edits?.groups ?? [{ id: FIRST_GROUP, included: true }])
      if (included) pushToGroup(matches, id, match);
  const histories = [...matches].map(([id, own]) => [id, historyOf(own, store.players.identify.peek())] as const);
  return new Map(histories.filter(([, results]) => results.length > 0));
}

/** The small tables, and every group's matches of one night or of these ids. */
export async function readRecordsAround(store: Store, night: string, ids: readonly string[]): Promise<Records> {
  const { db } = store.internals;
  await store.flush();
  const rows = await readSharableRows(store);
  const wanted = new Set([...ids, ...(await readNights(db, [night])).map(({ id }) => id)]);
  const matches = await Promise.all([...wanted].map((id) => readMatch(db, id)));
  return { ...rows, matches: matches.map(validParts) };
}
