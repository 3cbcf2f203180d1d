import { historyOf } from '../records/history';
import { nightOf } from '../records/night';
import { readNights } from './read-matches';
import type { Store } from './store';

/** The latest nights, at most `most`, that have a match which ended after `since`; the newest first. */
export async function nightsSince({ internals, players }: Store, since: number, most: number): Promise<string[]> {
  const { db } = internals;
  const first = nightOf(since);
  await internals.open();
  // Some of these may have only matches that were deleted or moved, so more are looked at than are wanted.
  const latest = (table: 'results' | 'edits', index: string) =>
    db
      .rows(table)
      .where(index)
      .aboveOrEqual(first)
      .reverse()
      .limit(2 * most)
      .uniqueKeys();
  const nights = (await Promise.all([latest('results', 'night'), latest('edits', 'date.night')])).flat().map(String);
  // Minutes are rounded, so the end of a match is known only to the minute.
  const results = historyOf(await readNights(db, nights), players.identify.peek()).filter(
    ({ night, at, minutes }) =>
      night > first || (night === first && at + Math.max(0, (minutes ?? 0) - 1) * 60_000 > since),
  );
  return [...new Set(results.map(({ night }) => night))].reverse().slice(0, most);
}
