import { othersFrom, present, type Seat, type Table } from '../../../engine/table';
import type { Challenge } from './challenge';
import type { CampsiteCounted, ScoredCampsite, ScreamEvent } from './events';
import type { Options } from './options';

export interface Round {
  readonly starter: Seat;
  /** `dealing` until something is tapped, and `counting` once the campsites are turned up. */
  readonly phase: 'dealing' | 'playing' | 'counting';
  readonly screamer: Seat | null;
  /** The challenge just settled, until the turn moves on. */
  readonly settled: Challenge | null;
  /** Those who joined since the last round was scored, and so may have missed this one. */
  readonly newcomers: readonly Seat[];
  /** The newcomers who came after play had begun. */
  readonly sittingOut: readonly Seat[];
  /** Whether the table switched to or from "Rounds only" after play had begun. */
  readonly wayChanged: boolean;
  /** What players have counted on their own phones, the latest for each. */
  readonly counted: readonly CampsiteCounted[];
}

export interface ScoredRound {
  readonly starter: Seat;
  readonly screamer: Seat | null;
  readonly campsites: readonly ScoredCampsite[];
  /** Those who joined or came back later, and are given its highest score. */
  readonly missedBy: readonly Seat[];
  /** Whether any of it was played as "Rounds only", in which challenges are not tapped. */
  readonly lighter: boolean;
}

export interface State {
  readonly table: Table;
  readonly options: Options;
  readonly round: Round;
  readonly scored: readonly ScoredRound[];
  readonly challenges: readonly Challenge[];
}

export function newRound(starter: Seat): Round {
  return {
    starter,
    phase: 'dealing',
    screamer: null,
    settled: null,
    newcomers: [],
    sittingOut: [],
    wayChanged: false,
    counted: [],
  };
}

/** Those with a campsite this round, clockwise. */
export function seatsInRound({ table, round }: State): Seat[] {
  return present(table).filter((seat) => !round.sittingOut.includes(seat));
}

export function countedBy({ round }: State, seat: Seat): CampsiteCounted | undefined {
  return round.sittingOut.includes(seat) ? undefined : round.counted.find((campsite) => campsite.seat === seat);
}

/** The others in the round, from this seat's left: the order of turns and of challenges. */
export function opponentsOf({ table, round }: State, seat: Seat): Seat[] {
  return othersFrom(table, seat).filter((other) => !round.sittingOut.includes(other));
}

export function dealerOf(state: State): Seat {
  return opponentsOf(state, state.round.starter).at(-1) ?? state.round.starter;
}

/** Null when this seat's turn is the last after a scream. */
export function seatAfter(state: State, seat: Seat): Seat | null {
  const { screamer, sittingOut } = state.round;
  const next = opponentsOf(state, seat)[0];
  if (screamer === null) return next ?? seat;
  // A screamer who has left, or left and come back, still marks where the round ends.
  const left = state.table.left.filter((leaver) => leaver !== screamer);
  const nextOrScreamer = othersFrom({ ...state.table, left }, seat).find(
    (other) => other === screamer || !sittingOut.includes(other),
  );
  return nextOrScreamer === screamer ? null : (next ?? null);
}

/** Who still has a last turn after the scream, starting with whoever is playing theirs. */
export function lastTurns(state: State): Seat[] {
  const { screamer, phase } = state.round;
  if (screamer === null || phase === 'counting') return [];
  const others = opponentsOf(state, screamer);
  return others.slice(Math.max(0, others.indexOf(state.table.turn)));
}

export function turnPassed(state: State, seat: Seat = state.table.turn): ScreamEvent {
  return { type: 'turn-passed', seat, to: seatAfter(state, seat) };
}

/** Null where no turn is followed: during the count, and in "Rounds only". */
export function followedTurn({ table, round }: State): Seat | null {
  return table.lighter || round.phase === 'counting' ? null : table.turn;
}

export function isLastRound(state: State): boolean {
  return state.scored.length + 1 >= state.options.rounds;
}
