import type { Ballot } from '../../../engine/ballot';
import type { Clock } from '../../../engine/clock';
import { range } from '../../../engine/lists';
import { type Seat, startTable, type Table } from '../../../engine/table';
import type { ScruplesEvent } from './events';
import type { Facts } from './facts';
import type { Options } from './options';
import type { Reason } from './reasons';
import type { Parties, VoteTotals } from './verdict';

/** A dilemma has been read out and is not yet answered. */
export interface Question {
  readonly name: 'question';
  readonly asker: Seat;
  /** Who is asked. Null after a plea of the Fifth, until the asker chooses someone else. */
  readonly seat: Seat | null;
  readonly pleader: Seat | null;
}

/** The turn has moved on, but this answer can be challenged until the next question is asked. */
export interface Answer {
  readonly name: 'answer';
  readonly asker: Seat;
  readonly seat: Seat;
  /** The answer was the one on the asker's reply card: the asker guessed right. */
  readonly matched: boolean;
  readonly askerDeclined: boolean;
  /** The first other player who wants to challenge. They may do so only if the asker declines. */
  readonly caller: Seat | null;
}

export interface Speech extends Parties {
  readonly name: 'accusation' | 'defence';
  readonly clock: Clock | null;
}

export interface Voting extends Parties {
  readonly name: 'vote';
  readonly ballot: Ballot;
  /** The players chose to vote on the phone. A count of real chips can still replace the ballot. */
  readonly byBallot: boolean;
}

/** The votes are known, and the card has yet to change hands. */
export interface CountedVote extends Parties, VoteTotals {
  readonly name: 'count';
  readonly voters: readonly Seat[];
  /** Who showed which side; null where real chips were counted. */
  readonly sides: { readonly halos: readonly Seat[]; readonly pitchforks: readonly Seat[] } | null;
}

export type Challenge = Speech | Voting | CountedVote;

export type Stage = { readonly name: 'between-turns' } | Question | Answer | Challenge;

export const BETWEEN_TURNS: Stage = { name: 'between-turns' };

/** How a match ended while its hands were unknown. */
export interface NamedWinner {
  readonly seat: Seat;
  /** Cards left, by seat; null where nobody counted. */
  readonly cards: readonly (number | null)[];
}

export interface ScruplesState {
  readonly table: Table;
  readonly options: Options;
  /** How many dilemmas each seat holds. */
  readonly hands: readonly number[];
  /** Who has no Fifth card. */
  readonly fifthsSpent: readonly Seat[];
  /**
   * False from when only challenges are followed until the table catches up. Meanwhile the hands, the Fifth cards, the
   * turn and the lap are as they were last known, and decide nothing.
   */
  readonly handsKnown: boolean;
  readonly namedWinner: NamedWinner | null;
  /** A lap ends when the turn comes round to this seat. */
  readonly starter: Seat;
  readonly lap: number;
  readonly stage: Stage;
  /** The seat whose hand was empty first. After a correction, several may be empty. */
  readonly firstOut: Seat | null;
  readonly facts: Facts;
}

export interface Scruples {
  readonly options: Options;
  readonly state: ScruplesState;
  readonly event: ScruplesEvent;
  readonly reason: Reason;
  readonly facts: Facts;
}

export function startState(seats: number, starter: Seat, options: Options): ScruplesState {
  return {
    table: startTable(seats, starter),
    options,
    hands: range(seats).map(() => options.handSize),
    fifthsSpent: [],
    handsKnown: true,
    namedWinner: null,
    starter,
    lap: 1,
    stage: BETWEEN_TURNS,
    firstOut: null,
    facts: { predictions: [], challenges: [], fifths: [] },
  };
}

export function isChallenge(stage: Stage): stage is Challenge {
  return 'challenger' in stage;
}

export function isSpeech(stage: Stage): stage is Speech {
  return stage.name === 'accusation' || stage.name === 'defence';
}

export function speakerOf(speech: Speech): Seat {
  return speech.name === 'accusation' ? speech.challenger : speech.defendant;
}

export function hasFifth(state: ScruplesState, seat: Seat): boolean {
  return !state.fifthsSpent.includes(seat);
}
