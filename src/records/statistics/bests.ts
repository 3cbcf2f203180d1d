import { greatest, groups, least, rollup } from 'd3';
import { sidesOf } from '../ranking';
import type { ResultRecord } from '../schemas';
import type { CountedMatch } from './counted-match';
import { winningSeats } from './counted-match';
import { countedNights } from './nights';
import { leadersOf, winTotalsOf } from './win-totals';

// The best and worst that anyone has done. Of equal values, the earliest is kept.

export interface BestScore {
  /** One player, or those who scored it as one side. */
  readonly players: readonly string[];
  readonly value: number;
  readonly result: ResultRecord;
}

export interface ScoreBests {
  /** Missing in a race to no cards, which is won with 0 every time. */
  readonly best: BestScore | undefined;
  readonly worst: BestScore | undefined;
  readonly margin: BestScore | undefined;
}

/** Of one game's matches, those that were played to the end, and scored in the direction of the latest. */
export function comparableMatches(counted: readonly CountedMatch[]): CountedMatch[] {
  const scored = counted.filter(
    ({ result }) => result.status === 'played' && result.seats.some(({ score }) => score !== null),
  );
  return scored.filter(({ result }) => result.lowestWins === scored.at(-1)?.result.lowestWins);
}

/** Greater is better. */
export function scoreQuality({ value, result }: Pick<BestScore, 'value' | 'result'>): number {
  return result.lowestWins ? -value : value;
}

/** The score of each side that has a named player. A side stands as its best member does. */
export function sideScores({ result, participants }: CountedMatch): (BestScore & { readonly winner: boolean })[] {
  return groups(participants, ({ side }) => side).flatMap(([, members]) => {
    const scores = members.flatMap(({ score }) => score ?? []);
    const value = greatest(scores, (score) => scoreQuality({ value: score, result }));
    const [players, winner] = [members.map(({ player }) => player), members.some((member) => member.winner)];
    return value === undefined ? [] : [{ players, value, result, winner }];
  });
}

/** How far a winning score was ahead of the next. A shared win has no margin. */
function marginOf(won: BestScore): BestScore[] {
  const { result } = won;
  const [winners, sides] = [winningSeats(result), sidesOf(result)];
  const others = result.seats.flatMap(({ score }, seat) => (winners.includes(seat) ? [] : (score ?? [])));
  const value = result.lowestWins ? Math.min(...others) - won.value : won.value - Math.max(...others);
  const outright = new Set(winners.map((seat) => sides[seat])).size === 1;
  return outright && others.length > 0 && value > 0 ? [{ ...won, value }] : [];
}

/** For the matches of one game. */
export function scoreBests(counted: readonly CountedMatch[]): ScoreBests {
  const matches = comparableMatches(counted);
  const scores = matches.flatMap(sideScores);
  const [winning, losing] = [scores.filter(({ winner }) => winner), scores.filter(({ winner }) => !winner)];
  const isRace = matches.length > 1 && winning.every(({ value }) => value === 0);
  return {
    best: isRace ? undefined : greatest(winning, scoreQuality),
    worst: least(losing, scoreQuality),
    margin: greatest(winning.flatMap(marginOf), ({ value }) => value),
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
