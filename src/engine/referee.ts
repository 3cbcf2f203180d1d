import * as v from 'valibot';
import type { Ballot, BallotEvent } from './ballot';
import type { Clock } from './clock';
import type { OwnTurn } from './own-turn';
import type { Progress } from './progress';
import type { Checked } from './result';
import type { Seat, Table, TableEvent } from './table';

/** The types that one game's referee works with. Its state and events are plain JSON. */
export interface GameTypes {
  readonly options: unknown;
  readonly state: { readonly table: Table };
  readonly event: { readonly type: string };
  readonly facts: unknown;
  /** The union of the codes with which its referee and its dealer refuse, besides the common ones. */
  readonly reason: string;
}

/** A game's own events, and those that the engine and the match menu send to any game. */
export type EventOf<G extends GameTypes> = G['event'] | TableEvent | BallotEvent;

export type Schema<T> = v.GenericSchema<unknown, T>;

interface Forfeit {
  readonly text: string;
  readonly from: readonly Seat[];
  readonly to: readonly Seat[];
}

export interface Outcome<Facts = unknown> {
  /** By seat. Everyone in first place has won. */
  readonly places: readonly number[];
  /** Everyone for themselves, unless it says otherwise. Places count only there and among teams. */
  readonly kind?: 'teams' | 'cooperative' | 'solo' | 'none';
  /** By seat. Teammates have the same place and score. */
  readonly teams?: readonly number[];
  readonly beatTheGame?: boolean;
  /** Where totals are made up of named parts. `scores` go by seat, and then in the order of `names`. */
  readonly categories?: { readonly names: readonly string[]; readonly scores: readonly (readonly (number | null)[])[] };
  readonly forfeit?: Forfeit;
  /** What the game's statistics need, by seat. It is stored with the result, so keep it small. */
  readonly facts: Facts;
}

/** Whom or what a match is waiting for. */
export interface TurnStatus {
  /** Whose turn it is, to play or to speak; null if it is nobody's. */
  readonly turn: Seat | null;
  readonly clock: Clock | null;
  readonly ballot: Ballot | null;
}

/** Something that a seat may call out from its own phone, such as a challenge. */
export interface Call<G extends GameTypes = GameTypes> {
  readonly id: string;
  readonly events: readonly EventOf<G>[];
}

/**
 * A pure state machine over public events. It knows what an onlooker knows.
 *
 * What takes options is a property, not a method, because TypeScript checks a method's parameters loosely. So one
 * game's referee is not a plain `Referee`, which accepts any options, until `anyReferee` has wrapped it.
 */
export interface Referee<G extends GameTypes = GameTypes> {
  /** Parsing `{}` gives the defaults. */
  readonly options: Schema<G['options']>;
  /** Reads a saved match's options, where one that is missing there does not mean today's default. */
  readonly savedOptions?: Schema<G['options']>;
  /** Every event that the game's log can hold, `TABLE_EVENTS` included. */
  readonly event: Schema<EventOf<G>>;
  readonly start: (seats: number, starter: Seat, options: G['options']) => G['state'];
  check(state: G['state'], event: EventOf<G>): Checked<G['reason']>;
  /** Does not check the rules and never throws: after a correction, later events may no longer make sense. */
  apply(state: G['state'], event: EventOf<G>): G['state'];
  /** By seat; null where a seat has no score yet. */
  scores(state: G['state']): readonly (number | null)[];
  /** Null while the match goes on. A match that was ended early or abandoned has an outcome too. */
  outcome(state: G['state']): Outcome<G['facts']> | null;
  /** Whether this event is still taken once the match is over, as a tie-break is. */
  mayFollowTheEnd?(event: EventOf<G>): boolean;
  /** Where options can change during a match: those with which the players still at the table would start another. */
  currentOptions?(state: G['state']): G['options'];
  turnStatus(state: G['state']): TurnStatus;
  progress(state: G['state']): Progress;
  calls?(state: G['state'], seat: Seat, now: number): readonly Call<G>[];
  readonly ownTurn?: OwnTurn<G>;
  /** For the score sheet, which can score any game: the title typed, if any, and whether the lowest total wins. */
  readonly playedAs?: (options: G['options']) => { readonly title: string; readonly lowestWins: boolean };
}

/** One game's referee, for code that serves any game. Whatever it is given as options goes through its own schema. */
export function anyReferee<G extends GameTypes>(referee: Referee<G>): Referee {
  const { options: schema, start, playedAs } = referee;
  return {
    ...referee,
    start: (seats, starter, options) => start(seats, starter, v.parse(schema, options)),
    playedAs: playedAs && ((options) => playedAs(v.parse(schema, options))),
  };
}
