import * as v from 'valibot';
import type { SeatMove } from '../engine/action';
import type { Vote } from '../engine/ballot';
import type { DeckTypes, Viewer } from '../engine/dealer';
import type { Random } from '../engine/random';
import type { EventOf, GameTypes, Schema } from '../engine/referee';
import type { Result } from '../engine/result';
import type { Seat } from '../engine/table';
import { NOBODY, type Person } from '../ui/person';
import { isolated } from '../ui/words';

/** A seat's name, safe to put in a sentence. */
export type Names = (seat: Seat) => string;

export interface Seating {
  /** By seat. */
  readonly people: readonly Person[];
  person(seat: Seat): Person;
  readonly name: Names;
}

export function seatingOf(people: readonly Person[]): Seating {
  const person = (seat: Seat): Person => people[seat] ?? NOBODY;
  return { people, person, name: (seat) => isolated(person(seat).name) };
}

/** The public part of a step that has just been played: the cue for motion and sound. */
export interface LastStep<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  /** Differs for every step. */
  readonly id: number;
  readonly events: readonly EventOf<G>[];
  readonly seen: readonly D['seen'][];
}

/** What anyone in the room may know. */
export interface Onlooker<G extends GameTypes = GameTypes> extends Seating {
  readonly state: G['state'];
  /** Null after a reload, an undo or a correction, when nothing should move. */
  readonly lastStep: LastStep<G> | null;
  /** The table phone's wall clock. */
  now(): number;
}

/** What a phone can do in any match. A refused action is explained to the user, and gives false. */
export interface Playable<G extends GameTypes = GameTypes> extends Onlooker<G> {
  /** False on a guest's phone, which can `tap` only what the referee's `ownTurn` allows, and cannot `reveal`. */
  readonly atTable: boolean;
  /** The people who play on this phone: not bots, nor those with a phone of their own. */
  readonly localSeats: readonly Seat[];
  /** Plays the events as one step. */
  tap(...events: readonly EventOf<G>[]): boolean;
  call(seat: Seat, id: string): boolean;
  vote(seat: Seat, vote: Vote): boolean;
  reveal(): boolean;
  /** On a guest's phone: the vote that was tapped, until the table phone has it. */
  readonly waitingVote?: Vote | undefined;
}

export interface TableMatch<G extends GameTypes = GameTypes> extends Playable<G> {
  readonly random: Random;
  /** Whether `tap` would be allowed. */
  check(...events: readonly EventOf<G>[]): Result<void>;
  /**
   * What is typed but not yet played. A `tap` clears it. It outlasts a reload, a correction, people coming and going,
   * and Undo followed by Redo, so it should hold only what was typed, and may name a seat that has left.
   */
  readonly draft: unknown;
  setDraft(draft: unknown): void;
  /** What Undo has just taken back, so that a long entry need not be typed again. */
  readonly undone: readonly EventOf<G>[];
  /** Opens the correction of the latest event that fits, given the state before its step. */
  correct(fits: (event: EventOf<G>, before: G['state']) => boolean): void;
}

export interface Offer<D extends DeckTypes = DeckTypes> {
  readonly seat: Seat;
  readonly moves: readonly D['move'][];
}

export interface DeckMatch<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> extends Playable<G> {
  readonly lastStep: LastStep<G, D> | null;
  /** 'table' while the phone is covered or nobody has a secret to see. */
  readonly viewer: Viewer;
  readonly view: D['view'];
  readonly waitingFor: readonly Seat[];
  /** The legal moves of the viewer, and of other local seats where they need no privacy. */
  readonly offers: readonly Offer<D>[];
  /** Plays the moves in order, as one step. */
  move(...moves: readonly SeatMove<D>[]): boolean;
}

/** The match's draft, if it has this shape. */
export function draftOf<T>(match: { readonly draft: unknown }, schema: Schema<T>): T | null {
  const parsed = v.safeParse(schema, match.draft);
  return parsed.success ? parsed.output : null;
}
