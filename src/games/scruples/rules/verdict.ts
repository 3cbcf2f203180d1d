import { ALLOWED, type Checked, ok, refuse, refuseFinally } from '../../../engine/result';
import type { Seat } from '../../../engine/table';
import type { Reason } from './reasons';

export interface Parties {
  readonly challenger: Seat;
  readonly defendant: Seat;
}

export interface VoteTotals {
  readonly halos: number;
  readonly pitchforks: number;
}

export interface Verdict {
  readonly winner: Seat;
  readonly loser: Seat;
}

interface VotedChallenge extends Parties, VoteTotals {
  readonly hands: readonly number[];
}

/** Null for a tie. */
export function verdictOf({ challenger, defendant, halos, pitchforks }: Parties & VoteTotals): Verdict | null {
  if (halos === pitchforks) return null;
  return pitchforks > halos ? { winner: challenger, loser: defendant } : { winner: defendant, loser: challenger };
}

/** A player with one card left can neither challenge nor be challenged, so a challenge never ends the match. */
export function checkParties(hands: readonly number[], { challenger, defendant }: Parties): Checked<Reason> {
  const [challengerCards, defendantCards] = [hands[challenger], hands[defendant]];
  if (challengerCards === undefined || defendantCards === undefined) return refuseFinally('no-such-seat');
  if (challenger === defendant) return refuseFinally('own-answer');
  if (defendantCards < 2) return refuse('last-card', { seat: defendant });
  return challengerCards < 2 ? refuse('last-card', { seat: challenger }) : ALLOWED;
}

/** There may be fewer chips than voters, since someone may be away. */
export function checkVoteTotals({ halos, pitchforks }: VoteTotals, voters: number): Checked<Reason> {
  if (![halos, pitchforks].every(isCount)) return refuseFinally('not-a-count');
  return halos + pitchforks > voters ? refuse('too-many-chips', { number: voters }) : ALLOWED;
}

export function handsAfter(challenge: VotedChallenge): number[] {
  const verdict = verdictOf(challenge);
  return challenge.hands.map((cards, seat) => {
    if (seat === verdict?.winner) return Math.max(0, cards - 1);
    return seat === verdict?.loser ? cards + 1 : cards;
  });
}

/** The hand sizes once the winner has handed a card to the loser. */
export function settleChallenge(challenge: VotedChallenge, voters = challenge.hands.length): Checked<Reason, number[]> {
  if (!challenge.hands.every(isCount)) return refuseFinally('not-a-count');
  const totals = checkVoteTotals(challenge, voters);
  const checked = totals.ok ? checkParties(challenge.hands, challenge) : totals;
  return checked.ok ? ok(handsAfter(challenge)) : checked;
}

function isCount(number: number): boolean {
  return Number.isInteger(number) && number >= 0;
}
