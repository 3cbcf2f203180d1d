import { addToCount } from '../../engine/lists';
import type { ResultRecord } from '../schemas';
import type { CountedMatch } from './counted-match';

export interface Wins {
  readonly player: string;
  readonly played: number;
  readonly wins: number;
}

export interface WinTotal extends Wins {
  /** The wins to expect if each match's winners were picked at random. */
  readonly winsByLuck: number;
}

export function winTotalsOf(counted: readonly CountedMatch[]): WinTotal[] {
  return mostWinsFirst(winTotalsAsMet(counted));
}

/** Among equals, whoever needed fewer matches is first. */
export function mostWinsFirst<T extends Wins>(totals: readonly T[]): T[] {
  return totals.toSorted((one, other) => other.wins - one.wins || one.played - other.played);
}

/** In the order of each player's first match. */
export function winTotalsAsMet(counted: readonly CountedMatch[]): WinTotal[] {
  const winTotals = new Map<string, { player: string; played: number; wins: number; winsByLuck: number }>();
  for (const { participants, winningShare } of counted) {
    for (const { player, winner } of participants) {
      const total = winTotals.get(player) ?? { player, played: 0, wins: 0, winsByLuck: 0 };
      total.played += 1;
      total.wins += winner ? 1 : 0;
      total.winsByLuck += winningShare;
      winTotals.set(player, total);
    }
  }
  return [...winTotals.values()];
}

/** Everyone tied on the most wins; nobody if no named player has won. */
export function leadersOf<T extends Wins>(winTotals: readonly T[]): T[] {
  return winTotals.filter(({ wins }) => wins > 0 && wins === winTotals[0]?.wins);
}

/** The players who have played most, for charts that have room for only so many. They keep their order. */
export function regularsOf(winTotals: readonly WinTotal[], limit: number): WinTotal[] {
  const regulars = new Set(winTotals.toSorted((one, other) => other.played - one.played).slice(0, limit));
  return winTotals.filter((total) => regulars.has(total));
}

/** How many matches each player has played, counted or not. */
export function matchesByPlayer(results: readonly ResultRecord[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { seats } of results) {
    for (const player of new Set(seats.map((seat) => seat.player))) {
      if (player !== null) addToCount(counts, player);
    }
  }
  return counts;
}
