import { nightOf } from '../../../records/night';
import { ResultSchema, validRows } from '../../../records/schemas';
import { db } from '../../../storage/database';

/** Counting stops here, so that Home does the same work however long the history is. */
export const MOST_NIGHTS_COUNTED = 10;

/** The latest nights that have a match which ended after `since`, the newest first. */
export async function nightsSince(since: number): Promise<string[]> {
  const night = nightOf(since);
  const [later, sameNight] = await Promise.all([
    db.results.where('night').above(night).reverse().limit(MOST_NIGHTS_COUNTED).uniqueKeys(),
    db.results.where('night').equals(night).toArray(),
  ]);
  // Minutes are rounded, so the end of a match is known only to the minute.
  const endsAfter = validRows(ResultSchema, sameNight).some(
    ({ at, minutes }) => at + Math.max(0, (minutes ?? 0) - 1) * 60_000 > since,
  );
  return [...later.map(String), ...(endsAfter ? [night] : [])];
}
