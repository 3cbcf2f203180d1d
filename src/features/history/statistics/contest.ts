import { pushToGroup } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import type { ResultRecord } from '../../../records/schemas';

/** A ranked player's part in one match. */
export interface Entrant {
  readonly player: string;
  readonly seat: Seat;
  readonly score: number | null;
  readonly winner: boolean;
  /** Lower finished ahead. */
  readonly finish: number;
}

/** A match as the statistics see it: guests and bots fill seats, but are not among its entrants. */
export interface Contest {
  readonly result: ResultRecord;
  readonly entrants: readonly Entrant[];
}

export function hasBots(result: ResultRecord): boolean {
  return result.seats.some((seat) => seat.bot !== undefined);
}

export function hasGuests(result: ResultRecord): boolean {
  return result.seats.some(({ player, bot }) => player === null && !bot);
}

export function satIn({ seats }: ResultRecord, player: string): boolean {
  return seats.some((seat) => seat.player === player);
}

export function isCounted(result: ResultRecord, withBots: boolean): boolean {
  return (result.status === 'played' || result.status === 'ended-early') && (withBots || !hasBots(result));
}

/** Night by night, which compares far fewer dates than sorting a long history in one go. */
export function inOrderOfPlay(results: readonly ResultRecord[]): ResultRecord[] {
  const nights = new Map<string, ResultRecord[]>();
  for (const result of results) pushToGroup(nights, result.night, result);
  const byTime = (one: ResultRecord, other: ResultRecord): number => one.at - other.at || (one.id < other.id ? -1 : 1);
  return [...nights.keys()].sort().flatMap((night) => nights.get(night)?.sort(byTime) ?? []);
}

/**
 * By seat; lower finished ahead. Winners come first whatever their score. The rest go by place, or else by score,
 * but only if all of them have one: imported matches often tell no more than who won.
 */
export function finishesOf({ seats, lowestWins }: ResultRecord): number[] {
  const placed = seats.every(({ winner, place }) => winner || place !== null);
  const scored = seats.every(({ winner, score }) => winner || score !== null);
  return seats.map(({ winner, place, score }) => {
    if (winner) return Number.NEGATIVE_INFINITY;
    if (placed) return place ?? 0;
    return scored ? (score ?? 0) * (lowestWins ? 1 : -1) : 0;
  });
}

/** A merge can leave one player in two seats; the better one counts. */
export function contestOf(result: ResultRecord): Contest {
  const finishes = finishesOf(result);
  const entrants: Entrant[] = [];
  result.seats.forEach(({ player, bot, score, winner }, seat) => {
    if (player === null || bot) return;
    const entrant = { player, seat, score, winner, finish: finishes[seat] ?? 0 };
    const twin = entrants.find((other) => other.player === player);
    if (!twin) entrants.push(entrant);
    else if (entrant.finish < twin.finish) entrants[entrants.indexOf(twin)] = entrant;
  });
  return { result, entrants };
}

export function entrantIn({ entrants }: Contest, player: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.player === player);
}

export function isOwed({ forfeit, status }: ResultRecord): boolean {
  return forfeit !== undefined && !forfeit.paid && status !== 'abandoned';
}
