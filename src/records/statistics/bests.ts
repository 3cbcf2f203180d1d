import { greatest, least, rollup } from 'd3';
import type { ResultRecord } from '../schemas';
import type { CountedMatch } from './counted-match';
import { winningSeats } from './counted-match';
import { countedNights } from './nights';
import { leadersOf, winTotalsOf } from './win-totals';

// The best and worst that anyone has done. Of equal values, the earliest is kept.

export interface BestScore {
  readonly player: string;
  readonly value: number;
  readonly result: ResultRecord;
}

export interface ScoreBests {
  /** Missing where every winner has the same score, as in a race to no cards. */
  readonly best: BestScore | undefined;
  readonly worst: BestScore | undefined;
  readonly margin: BestScore | undefined;
}

/** For the matches of one game. One that ended early has unfinished scores, and sets no record. */
export function scoreBests(counted: readonly CountedMatch[]): ScoreBests {
  const winning: BestScore[] = [];
  const losing: BestScore[] = [];
  const margins: BestScore[] = [];
  for (const { result, participants } of counted) {
    if (result.status !== 'played') continue;
    const winners = winningSeats(result);
    const others = result.seats.flatMap(({ score }, seat) => (winners.includes(seat) || score === null ? [] : [score]));
    for (const { player, score, winner } of participants) {
      if (score === null) continue;
      (winner ? winning : losing).push({ player, value: score, result });
      const margin = result.lowestWins ? Math.min(...others) - score : score - Math.max(...others);
      if (winner && others.length > 0 && margin > 0) margins.push({ player, value: margin, result });
    }
  }
  const quality = ({ value, result }: BestScore): number => (result.lowestWins ? -value : value);
  const allAlike = winning.length > 1 && winning.every(({ value }) => value === winning[0]?.value);
  return {
    best: allAlike ? undefined : greatest(winning, quality),
    worst: least(losing, quality),
    margin: greatest(margins, ({ value }) => value),
  };
}

export interface NightBests {
  /** By player. A shared night counts for each. */
  readonly nightsWon: ReadonlyMap<string, number>;
  readonly bestNight: { readonly night: string; readonly player: string; readonly wins: number } | undefined;
  readonly busiest: { readonly night: string; readonly matches: number } | undefined;
}

export function nightBests(counted: readonly CountedMatch[]): NightBests {
  const nights = countedNights(counted);
  const won = nights.flatMap(({ night, matches }) =>
    leadersOf(winTotalsOf(matches)).map(({ player, wins }) => ({ night, player, wins })),
  );
  const sizes = nights.map(({ night, matches }) => ({ night, matches: matches.length }));
  return {
    nightsWon: rollup(
      won,
      (own) => own.length,
      ({ player }) => player,
    ),
    bestNight: greatest(won, ({ wins }) => wins),
    busiest: greatest(sizes, ({ matches }) => matches),
  };
}

export function longestMatch(counted: readonly CountedMatch[]): ResultRecord | undefined {
  const timed = counted.map(({ result }) => result).filter(({ minutes }) => minutes !== null && minutes > 0);
  return greatest(timed, ({ minutes }) => minutes);
}
