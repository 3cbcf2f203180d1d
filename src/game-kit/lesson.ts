import type { MessageDescriptor } from '@lingui/core';
import type { Action } from '../engine/action';
import type { DealerState, DeckTypes, Entry } from '../engine/dealer';
import type { GameTypes } from '../engine/referee';
import type { Seat } from '../engine/table';

/** The learner has the first seat, and starts. */
export const LEARNER = 0;
export const MOSS = 1;
export const WICK = 2;

/** One thing that the learner does: a move of the dealer's, or a call or a vote as `{ type: 'call' | 'vote', id }`. */
export type LearnerMove<D extends DeckTypes = DeckTypes> =
  D['move'] | { readonly type: 'call' | 'vote'; readonly id: string };

/** One idea of a guided hand. */
export interface LessonStep<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  /** The idea and what to do, with everything that is to be tapped in `<b>`, in order. */
  readonly say: MessageDescriptor;
  /** Why anything else is not the move to make. */
  readonly ifWrong: string;
  /** `on-the-way` is a move that is fine but does not finish the step, such as picking a card. */
  judge(move: LearnerMove<D>, before: DealerState<G, D>): 'done' | 'on-the-way' | 'wrong';
  /** What the other seats then do, one action at a time. */
  readonly others?: readonly Action[];
}

/** A short hand on the real dealer, with cards and rolls that are chosen to teach the game. */
export interface Lesson<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  readonly seats: 2 | 3;
  /** Parsed by the referee's and the dealer's schemas, so they hold only what differs from the defaults. */
  readonly options: unknown;
  readonly deck: unknown;
  /** Replaces what chance put into one of the dealer's entries. */
  stack(entry: Entry<G, D>, before: DealerState<G, D>): Entry<G, D>;
  readonly steps: readonly LessonStep<G, D>[];
  /** What a real match adds. */
  readonly lastWords: string;
}

/** A step that is done by any move of this type. */
export function byMove(type: string): (move: { readonly type: string }) => 'done' | 'wrong' {
  return (move) => (move.type === type ? 'done' : 'wrong');
}

/** One seat's moves, each as an action of its own. */
export function movesBy<D extends DeckTypes>(seat: Seat, ...moves: readonly D['move'][]): Action[] {
  return moves.map((move) => ({ kind: 'move', moves: [{ seat, move }] }));
}

/** The same pile, with these cards moved to its top. */
export function withOnTop<Card>(top: readonly Card[], pile: readonly Card[]): Card[] {
  const rest = [...pile];
  for (const card of top) rest.splice(rest.indexOf(card), 1);
  return [...top, ...rest];
}
