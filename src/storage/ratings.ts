import { inSlices } from '../platform/in-slices';
import { countedMatches, EVERYTHING } from '../records/statistics/filter';
import { countedNights } from '../records/statistics/nights';
import { rateNights, STARTING_POINTS } from '../records/statistics/ratings';
import { readResultsOfAllGroups } from './history';
import type { Store } from './store';

/** Everyone's rating over all games and all groups. A guest or a newcomer has the rating that all start from. */
export async function readRatings(store: Store): Promise<(player: string | null) => number> {
  const nights = countedNights(countedMatches(await readResultsOfAllGroups(store), EVERYTHING));
  const skills = await inSlices(rateNights(nights));
  return (player) => skills.find((skill) => skill.player === player)?.points ?? STARTING_POINTS;
}
