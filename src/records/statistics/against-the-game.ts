import { greatest } from 'd3';
import { type BestScore, comparableMatches, scoreQuality, sideScores } from './bests';
import { type CountedMatch, isPerson, winningSeats } from './counted-match';

/** How people did in matches against the game. Each match counts once, however many played. */
export interface GameRecord {
  readonly played: number;
  readonly wins: number;
  /** The most wins in a row. */
  readonly longestStreak: number;
}

export function recordOf(matches: readonly CountedMatch[]): GameRecord {
  let [wins, streak, longestStreak] = [0, 0, 0];
  for (const { result } of matches) {
    const winners = winningSeats(result);
    const won = result.seats.some((sitter, seat) => isPerson(sitter) && winners.includes(seat));
    wins += Number(won);
    streak = won ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return { played: matches.length, wins, longestStreak };
}

/** For the matches of one game, won or lost. */
export function bestScoreIn(matches: readonly CountedMatch[]): BestScore | undefined {
  return greatest(comparableMatches(matches).flatMap(sideScores), scoreQuality);
}
