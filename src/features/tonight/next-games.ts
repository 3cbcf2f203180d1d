import type { Game } from '../../engine/game';
import type { ResultRecord } from '../../records/schemas';

export interface NextGame {
  readonly game: Game;
  /** The night on which it was last played. */
  readonly lastPlayed: string | null;
  readonly fits: boolean;
}

/** First the games that take this many players, and of those the one that has waited longest. */
export function nextGames(games: readonly Game[], history: readonly ResultRecord[], players: number): NextGame[] {
  const lastAt = (game: Game): number => history.findLastIndex((result) => result.game === game.id);
  return games
    .toSorted((one, other) => lastAt(one) - lastAt(other))
    .map((game) => ({
      game,
      lastPlayed: history[lastAt(game)]?.night ?? null,
      fits: players === 0 || (players >= game.seats.min && players <= game.seats.max),
    }))
    .sort((one, other) => Number(other.fits) - Number(one.fits));
}
