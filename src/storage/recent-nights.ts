import { historyOf } from '../records/history';
import { nightOf } from '../records/night';
import { readMatchesOnOtherPhones } from './group-phones';
import { readNights } from './read-matches';
import type { Store } from './store';

/**
 * The latest nights, at most `most`, that have a match which ended after `since` and is on no other member's phone;
 * the newest first.
 */
export async function nightsOnlyHere(store: Store, since: number, most: number): Promise<string[]> {
  const { internals, players } = store;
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
  const elsewhere = await readMatchesOnOtherPhones(store);
  return [...new Set(results.filter(({ id }) => !elsewhere.has(id)).map(({ night }) => night))]
    .reverse()
    .slice(0, most);
}
