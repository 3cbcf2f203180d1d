import type { Seat } from '../../engine/table';
import { finishingOrder, rank, ranksPeople, sidesOf } from '../ranking';
import type { ResultRecord } from '../schemas';

/** A named player's part in one match. */
export interface Participant {
  readonly player: string;
  readonly seat: Seat;
  /** Equal for teammates, and different for rivals. */
  readonly side: number;
  readonly score: number | null;
  readonly winner: boolean;
  readonly place: number;
}

/** A match as the statistics see it: guests and bots fill seats, but are not among its participants. */
export interface CountedMatch {
  readonly result: ResultRecord;
  readonly participants: readonly Participant[];
  /** The share of the sides that won, which is each one's chance of winning by luck alone. */
  readonly winningShare: number;
}

export function hasBots(result: ResultRecord): boolean {
  return result.seats.some((seat) => seat.bot !== undefined);
}

export function isGuest({ player, bot, automated }: ResultRecord['seats'][number]): boolean {
  return player === null && !bot && !automated;
}

/** A whole team wins, even if a file marks only one of its players. */
export function winningSeats(result: ResultRecord): Seat[] {
  if (result.status === 'abandoned') return [];
  return rank(result, 'picked').flatMap(({ winner }, seat) => (winner ? [seat] : []));
}

export function playedIn({ seats }: ResultRecord, player: string): boolean {
  return seats.some((seat) => seat.player === player);
}

export function isCounted(result: ResultRecord, withBots: boolean): boolean {
  const wasPlayed = result.status === 'played' || result.status === 'ended-early';
  return wasPlayed && ranksPeople(result) && (withBots || !hasBots(result));
}

/** Merging two players can leave one in two seats; the better one counts. */
export function countedMatch(result: ResultRecord): CountedMatch {
  const [places, sides] = [finishingOrder(result, 'picked'), sidesOf(result)];
  const anyWinner = result.seats.some(({ winner }) => winner);
  const participants: Participant[] = [];
  let [sideCount, winningSides] = [0, 0];
  result.seats.forEach(({ player, bot, automated, score }, seat) => {
    const [place, side] = [places[seat] ?? 0, sides[seat] ?? 0];
    const winner = anyWinner && place === 1;
    if (sides.indexOf(side) === seat) {
      sideCount += 1;
      winningSides += Number(winner);
    }
    if (player === null || bot || automated) return;
    const participant = { player, seat, side, score, winner, place };
    const again = participants.find((other) => other.player === player);
    if (!again) participants.push(participant);
    else if (place < again.place) participants[participants.indexOf(again)] = participant;
  });
  return { result, participants, winningShare: winningSides / sideCount };
}

export function participantIn({ participants }: CountedMatch, player: string): Participant | undefined {
  return participants.find((participant) => participant.player === player);
}

export function isOwed({ forfeit, status }: ResultRecord): boolean {
  return forfeit !== undefined && !forfeit.paid && status !== 'abandoned';
}
