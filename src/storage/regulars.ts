import { addToCount } from '../engine/lists';
import { editedResult } from '../records/edited-match';
import { validParts } from '../records/unchecked';
import { readParts } from './read-matches';
import type { Store } from './store';

/** Enough to know the regulars, and quick to read however long the history is. */
export const RECENT_MATCHES = 100;

/** How many of the latest matches each player played in. */
export async function readRecentCounts({ internals: { db }, players }: Store): Promise<Map<string, number>> {
  const ids = await db.rows('results').orderBy('night').reverse().limit(RECENT_MATCHES).primaryKeys();
  const matches = await readParts(db, ids.map(String), ['result', 'edits']);
  const counts = new Map<string, number>();
  for (const { player } of matches.flatMap((match) => editedResult(validParts(match))?.seats ?? [])) {
    if (player !== null) addToCount(counts, players.identify.peek()(player));
  }
  return counts;
}
