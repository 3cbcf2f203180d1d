import type { Ballot } from '../../../engine/ballot';
import type { Clock } from '../../../engine/clock';
import { range } from '../../../engine/lists';
import { type Seat, startTable, type Table } from '../../../engine/table';
import type { ScruplesEvent } from './events';
import type { Facts } from './facts';
import type { Options } from './options';
import type { Parties, Tally } from './verdict';

/** A dilemma has been put and awaits its answer. */
export interface Question {
  readonly name: 'question';
  readonly asker: Seat;
  /** Null after a plea, until the dilemma is put to someone else. */
  readonly seat: Seat | null;
  readonly pleader: Seat | null;
}

/** The turn has moved on, but this answer can be challenged until the next question is put. */
export interface Answer {
  readonly name: 'answer';
  readonly asker: Seat;
  readonly seat: Seat;
  readonly matched: boolean;
  readonly askerDeclined: boolean;
  /** The first to call, who waits for the asker to decline. */
  readonly caller: Seat | null;
}

export interface Speech extends Parties {
  readonly name: 'accusation' | 'defence';
  readonly clock: Clock | null;
}

export interface Voting extends Parties {
  readonly name: 'vote';
  readonly ballot: Ballot;
  /** The table has said that it will vote on the phone. Real chips can still override that. */
  readonly byBallot: boolean;
}

/** The votes are known, and the card has yet to change hands. */
export interface Count extends Parties, Tally {
  readonly name: 'count';
  readonly voters: readonly Seat[];
  /** Who showed which side; null where real chips were counted. */
  readonly sides: { readonly halos: readonly Seat[]; readonly pitchforks: readonly Seat[] } | null;
}

export type Challenge = Speech | Voting | Count;

export type Stage = { readonly name: 'quiet' } | Question | Answer | Challenge;

export const QUIET: Stage = { name: 'quiet' };

export interface ScruplesState {
  readonly table: Table;
  readonly options: Options;
  readonly hands: readonly number[];
  /** A lap ends when the turn comes round to this chair. */
  readonly starter: Seat;
  readonly lap: number;
  readonly stage: Stage;
  /** After a correction several hands may be empty; this one was first. */
  readonly firstOut: Seat | null;
  readonly facts: Facts;
}

export interface Scruples {
  readonly options: Options;
  readonly state: ScruplesState;
  readonly event: ScruplesEvent;
  readonly reason: string;
  readonly facts: Facts;
}

export function startState(seats: number, starter: Seat, options: Options): ScruplesState {
  return {
    table: startTable(seats, starter),
    options,
    hands: range(seats).map(() => options.handSize),
    starter,
    lap: 1,
    stage: QUIET,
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
  return !state.facts.fifths.includes(seat);
}
