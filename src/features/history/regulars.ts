import type { Player } from '../../records/schemas';
import { matchesByPlayer } from '../../records/statistics/win-totals';
import { RECENT_MATCHES } from '../../storage/regulars';
import { alphabetical } from '../../ui/words';
import type { ShownHistory } from './shown-history';

/** All players: those in most of the latest matches first, as at set-up, then by all their matches, and archived last. */
export function regularsFirst({ players, results }: Pick<ShownHistory, 'players' | 'results'>): Player[] {
  const [lately, ever] = [matchesByPlayer(results.slice(-RECENT_MATCHES)), matchesByPlayer(results)];
  return players.toSorted(
    (one, other) =>
      Number(one.archived) - Number(other.archived) ||
      (lately.get(other.id) ?? 0) - (lately.get(one.id) ?? 0) ||
      (ever.get(other.id) ?? 0) - (ever.get(one.id) ?? 0) ||
      alphabetical(one.name, other.name),
  );
}
