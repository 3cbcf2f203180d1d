import type { Seat } from '../../../engine/table';
import { finishingOrder, ranksPeople } from '../../../records/ranking';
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
  const wasPlayed = result.status === 'played' || result.status === 'ended-early';
  return wasPlayed && ranksPeople(result) && (withBots || !hasBots(result));
}

/** A merge can leave one player in two seats; the better one counts. */
export function contestOf(result: ResultRecord): Contest {
  const finishes = finishingOrder(result, 'picked');
  const entrants: Entrant[] = [];
  result.seats.forEach(({ player, bot, automated, score, winner }, seat) => {
    if (player === null || bot || automated) return;
    const entrant = { player, seat, score, winner, finish: finishes[seat] ?? 0 };
    const again = entrants.find((other) => other.player === player);
    if (!again) entrants.push(entrant);
    else if (entrant.finish < again.finish) entrants[entrants.indexOf(again)] = entrant;
  });
  return { result, entrants };
}

export function entrantIn({ entrants }: Contest, player: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.player === player);
}

export function isOwed({ forfeit, status }: ResultRecord): boolean {
  return forfeit !== undefined && !forfeit.paid && status !== 'abandoned';
}
