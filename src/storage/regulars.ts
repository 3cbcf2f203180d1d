import { addToCount } from '../engine/lists';
import { shownResult } from '../records/edited-match';
import { isInGroup } from '../records/groups';
import type { ResultRecord, StoredMatch } from '../records/schemas';
import { validParts } from '../records/unchecked';
import { readParts } from './read-matches';
import type { Store } from './store';

/** Enough to know the regulars, and quick to read however long the history is. */
export const RECENT_MATCHES = 100;

/** The results of the current group's latest nights. */
async function readRecentResults({ internals: { db }, players, groups }: Store): Promise<ResultRecord[]> {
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
  return matches.slice(0, RECENT_MATCHES).flatMap((match) => shownResult(match, players.identify.peek()) ?? []);
}

const playersOf = ({ seats }: ResultRecord): string[] => seats.flatMap(({ player }) => player ?? []);

/** How many of the current group's latest matches each player played in. */
export async function readRecentCounts(store: Store): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const player of (await readRecentResults(store)).flatMap(playersOf)) addToCount(counts, player);
  return counts;
}

/** The players of the current group's latest match between people, in the order of their seats. */
export async function readLatestPlayers(store: Store): Promise<string[]> {
  const latestFirst = (await readRecentResults(store)).sort((one, other) => other.at - one.at);
  return latestFirst.map(playersOf).find((players) => players.length > 1) ?? [];
}
