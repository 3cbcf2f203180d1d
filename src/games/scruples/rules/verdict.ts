import { ALLOWED, ok, type Result, refuse, refuseFinally } from '../../../engine/result';
import type { Seat } from '../../../engine/table';

export interface Parties {
  readonly challenger: Seat;
  readonly defendant: Seat;
}

export interface Tally {
  readonly halos: number;
  readonly pitchforks: number;
}

export interface Verdict {
  readonly winner: Seat;
  readonly loser: Seat;
}

interface Trial extends Parties, Tally {
  readonly hands: readonly number[];
}

/** Null is a tie. */
export function verdictOf({ challenger, defendant, halos, pitchforks }: Parties & Tally): Verdict | null {
  if (halos === pitchforks) return null;
  return pitchforks > halos ? { winner: challenger, loser: defendant } : { winner: defendant, loser: challenger };
}

/** A last card keeps its holder out of challenges, so that nobody wins through one. */
export function checkParties(hands: readonly number[], { challenger, defendant }: Parties): Result<void> {
  const [accusing, defending] = [hands[challenger], hands[defendant]];
  if (accusing === undefined || defending === undefined) return refuseFinally('no-such-seat');
  if (challenger === defendant) return refuseFinally('own-answer');
  if (defending < 2) return refuse('last-card', { seat: defendant });
  return accusing < 2 ? refuse('last-card', { seat: challenger }) : ALLOWED;
}

/** There may be fewer chips than voters, since someone may be away. */
export function checkTally({ halos, pitchforks }: Tally, voters: number): Result<void> {
  if (![halos, pitchforks].every(isCount)) return refuseFinally('not-a-count');
  return halos + pitchforks > voters ? refuse('too-many-chips', { number: voters }) : ALLOWED;
}

export function handsAfter(trial: Trial): number[] {
  const verdict = verdictOf(trial);
  return trial.hands.map((cards, seat) => {
    if (seat === verdict?.winner) return Math.max(0, cards - 1);
    return seat === verdict?.loser ? cards + 1 : cards;
  });
}

/** The hand sizes once the winner has handed a card to the loser. */
export function settleChallenge(trial: Trial, voters = trial.hands.length): Result<number[]> {
  if (!trial.hands.every(isCount)) return refuseFinally('not-a-count');
  const tally = checkTally(trial, voters);
  const checked = tally.ok ? checkParties(trial.hands, trial) : tally;
  return checked.ok ? ok(handsAfter(trial)) : checked;
}

function isCount(number: number): boolean {
  return Number.isInteger(number) && number >= 0;
}
