import { addToCount } from '../engine/lists';
import { editedResult } from '../records/edited-match';
import { isInGroup } from '../records/groups';
import type { StoredMatch } from '../records/schemas';
import { validParts } from '../records/unchecked';
import { readParts } from './read-matches';
import type { Store } from './store';

/** Enough to know the regulars, and quick to read however long the history is. */
export const RECENT_MATCHES = 100;

/** How many of the current group's latest matches each player played in. */
export async function readRecentCounts({ internals: { db }, players, groups }: Store): Promise<Map<string, number>> {
  const latestFirst = () => db.rows('results').orderBy('night').reverse();
  const matches: StoredMatch[] = [];
  for (let read = 0, page = RECENT_MATCHES; matches.length < RECENT_MATCHES; read += page, page *= 2) {
    const ids = (
      await latestFirst()
        .limit(read + page)
        .primaryKeys()
    )
      .slice(read)
      .map(String);
    const found = (await readParts(db, ids, ['result', 'edits'])).map(validParts);
    matches.push(...found.filter((match) => isInGroup(match, groups.currentId.peek())));
    if (ids.length < page) break;
  }
  const counts = new Map<string, number>();
  for (const { player } of matches.slice(0, RECENT_MATCHES).flatMap((match) => editedResult(match)?.seats ?? [])) {
    if (player !== null) addToCount(counts, players.identify.peek()(player));
  }
  return counts;
}
