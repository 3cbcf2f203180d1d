import { placesOf, type RankKey } from '../engine/places';
import type { ResultRecord } from './schemas';

interface RankedSeat {
  /** Tells which seat is which after a correction; without one, its number does. */
  readonly id?: string;
  readonly score: number | null;
  /** A place that a referee or a file gave. It beats the score. */
  readonly place?: number | null;
  readonly winner?: boolean;
  /** Teammates share their best member's standing, so a team's score may be on one of them or on all. */
  readonly team?: number;
  readonly automated?: boolean;
}

export interface Ranked {
  readonly seats: readonly RankedSeat[];
  readonly lowestWins: boolean;
  /** Everyone for themselves, unless it says otherwise. */
  readonly kind?: ResultRecord['kind'];
}

export interface Finish {
  /** Null where nobody won, or the kind of result ranks nobody. */
  readonly place: number | null;
  readonly winner: boolean;
}

/** Whether people played against each other. */
export function ranksPeople({ kind = 'individual' }: Pick<Ranked, 'kind'>): boolean {
  return kind === 'individual' || kind === 'teams';
}

/** By seat, a number that is equal for those who win or lose together. */
export function sidesOf({ seats, kind }: Ranked): number[] {
  if (!ranksPeople({ kind })) return seats.map(() => 0);
  return seats.map(({ team }, seat) => (kind === 'teams' && team !== undefined ? team : -1 - seat));
}

/** Whether the scores decide who won, or the seats' `winner` marks, which a person or a file picked. */
type Winners = 'by-score' | 'picked';

/** Places by seat: picked winners, then given places, then scores, then blanks. Ties share a place. */
export function finishingOrder({ seats, lowestWins, kind }: Ranked, winners: Winners): number[] {
  const rankKey = ({ score, place, winner }: RankedSeat): RankKey => {
    if (winners === 'picked' && winner) return [0];
    if (place) return [1, place];
    return score === null ? [3] : [2, lowestWins ? score : -score];
  };
  const places = placesOf(seats.map(rankKey));
  if (kind !== 'teams') return places;
  const sides = sidesOf({ seats, lowestWins, kind });
  const teams = [...new Set(sides)];
  const teamPlaces = placesOf(teams.map((team) => [Math.min(...places.filter((_, seat) => sides[seat] === team))]));
  return sides.map((side) => teamPlaces[teams.indexOf(side)] ?? 0);
}

/** Turns scores into places and winners, however the match was entered. */
export function rank(result: Ranked, winners: Winners): Finish[] {
  const { seats, kind } = result;
  const anyWinner = seats.some(({ score, place, winner }) => (winners === 'picked' ? winner : place || score !== null));
  if (anyWinner && ranksPeople(result))
    return finishingOrder(result, winners).map((place) => ({ place, winner: place === 1 }));
  // Against the game, all win or all lose, and no score can tell which. An automated opponent is on the game's side.
  const beatTheGame =
    winners === 'picked' && kind !== 'none' && seats.some(({ winner, automated }) => winner && !automated);
  return seats.map(({ place, automated }) => ({
    place: (ranksPeople(result) && place) || null,
    winner: beatTheGame && !automated,
  }));
}

/** Each pair of a winner and someone who did not win but has the better score, by the ids of their seats. */
function outscoredWinners(result: Ranked): string[] {
  const { seats } = result;
  const places = finishingOrder({ ...result, seats: seats.map(({ score, team }) => ({ score, team })) }, 'by-score');
  const ranked = rank(result, 'picked').map(({ winner }, seat) => ({
    winner,
    id: seats[seat]?.id ?? seat,
    place: places[seat] ?? 0,
  }));
  return ranked.flatMap((one) =>
    ranked
      .filter((other) => one.winner && !other.winner && other.place < one.place)
      .map((other) => `${one.id} ${other.id}`),
  );
}

/** Whether someone who did not win has a better score than a winner. */
export function wonAgainstScores(result: Ranked): boolean {
  return outscoredWinners(result).length > 0;
}

/** Whether a correction puts someone ahead of a winner who was not ahead when the winners were picked. */
export function contradictsPick(picked: Ranked, corrected: Ranked): boolean {
  const known = new Set(outscoredWinners(picked));
  return outscoredWinners(corrected).some((pair) => !known.has(pair));
}
