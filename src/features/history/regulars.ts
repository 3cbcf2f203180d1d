import type { Player } from '../../records/schemas';
import { gamesIn, type PlayedGame } from '../../records/statistics/filter';
import { matchesByPlayer } from '../../records/statistics/win-totals';
import { RECENT_MATCHES } from '../../storage/regulars';
import { searchByName } from '../../ui/name-search';
import { alphabetical, titleText } from '../../ui/words';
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

/** All games in the same way: those in most of the latest matches first, then the most played. */
export function regularGamesFirst({ games, results }: Pick<ShownHistory, 'games' | 'results'>): PlayedGame[] {
  const lately = new Map(gamesIn(results.slice(-RECENT_MATCHES)).map(({ key, matches }) => [key, matches]));
  return games.toSorted((one, other) => (lately.get(other.key) ?? 0) - (lately.get(one.key) ?? 0));
}

/** The games whose titles hold the text, in the order of `searchByName`. */
export function searchGames(games: readonly PlayedGame[], text: string): PlayedGame[] {
  return searchByName(
    games.map((game) => ({ ...game, name: titleText(game.title) })),
    text,
  );
}
