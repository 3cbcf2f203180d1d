import { tidy } from '../../engine/text';
import { OTHER_GAME, OWN_GAMES, ownGame } from '../../records/own-games';
import { gameKey, type PlayedGame } from '../../records/statistics/filter';

const MOST_SUGGESTED = 6;

/** The game that a typed title means: one of ours, one played before, or a new one, which has no `lowestWins`. */
export function gameTitled(
  typed: string,
  played: readonly PlayedGame[],
): { game: string; title: string; lowestWins?: boolean } {
  const own = ownGame(typed);
  if (own) return { game: own.id, title: own.name, lowestWins: own.lowestWins };
  return played.find(({ key }) => key === gameKey(typed)) ?? { game: OTHER_GAME, title: tidy(typed) };
}

export function suggestedGames(played: readonly PlayedGame[]): string[] {
  const own = Object.values(OWN_GAMES).map(({ name }) => name);
  return [...new Set([...own, ...played.map(({ title }) => title)])].filter(Boolean).slice(0, MOST_SUGGESTED);
}
