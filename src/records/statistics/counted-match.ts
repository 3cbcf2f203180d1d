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

type ResultSeat = ResultRecord['seats'][number];

/** A named player or a guest. */
export function isPerson({ bot, automated }: ResultSeat): boolean {
  return !bot && !automated;
}

export function isGuest(seat: ResultSeat): boolean {
  return seat.player === null && isPerson(seat);
}

/** Whom the people in a match were up against. Bots and automated opponents are part of the game. */
export type Play = 'against-people' | 'together' | 'solo';

/** Null if nobody played, or no result was recorded. */
export function playOf(result: ResultRecord): Play | null {
  const { kind, seats } = result;
  const people = seats.filter(isPerson);
  if (kind === 'none' || people.length === 0) return null;
  if (people.length === 1) return 'solo';
  const oneTeam = kind === 'teams' && people.every(({ team }) => team !== undefined && team === people[0]?.team);
  return ranksPeople(result) && !oneTeam ? 'against-people' : 'together';
}

/** Neither abandoned nor switched out of the statistics. */
export function wasPlayed({ status }: ResultRecord): boolean {
  return status === 'played' || status === 'ended-early';
}

/** A whole team wins, even if a file marks only one of its players. */
export function winningSeats(result: ResultRecord): Seat[] {
  if (result.status === 'abandoned') return [];
  return rank(result, 'picked').flatMap(({ winner }, seat) => (winner ? [seat] : []));
}

export function playedIn({ seats }: ResultRecord, player: string): boolean {
  return seats.some((seat) => seat.player === player);
}

/** Whether a match counts for win rates, streaks, nights won, rivals and ratings. */
export function isCounted(result: ResultRecord, withBots: boolean): boolean {
  return wasPlayed(result) && playOf(result) === 'against-people' && (withBots || !hasBots(result));
}

/** Merging two players can leave one in two seats; the better one counts. */
export function countedMatch(result: ResultRecord): CountedMatch {
  const [places, sides] = [finishingOrder(result, 'picked'), sidesOf(result)];
  const anyWinner = ranksPeople(result) && result.seats.some(({ winner }) => winner);
  const beatTheGame = !ranksPeople(result) && winningSeats(result).length > 0;
  const participants: Participant[] = [];
  let [sideCount, winningSides] = [0, 0];
  result.seats.forEach(({ player, bot, automated, score }, seat) => {
    const [place, side] = [places[seat] ?? 0, sides[seat] ?? 0];
    const winner = beatTheGame || (anyWinner && place === 1);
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
