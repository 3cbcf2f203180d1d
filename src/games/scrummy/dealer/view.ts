import type { Viewer } from '../../../engine/dealer';
import type { State } from '../rules/state';
import type { Card } from './deck';
import { type Hidden, handOf, type Phase } from './hidden';

export interface View {
  /** The viewer's own, lowest first. Null in the public view. */
  readonly hand: readonly Card[] | null;
  /** The card that the viewer got this turn. */
  readonly newCard: Card | null;
  readonly handSizes: readonly number[];
  readonly stockSize: number;
  readonly discardsSize: number;
  readonly topDiscard: Card | null;
  /** Cards that the judges are voting on. */
  readonly shown: readonly Card[];
  readonly phase: Phase;
}

export function viewOf(state: State, hidden: Hidden, viewer: Viewer): View {
  return {
    hand: viewer === 'table' ? null : handOf(hidden, viewer).toSorted((a, b) => a - b),
    newCard: viewer === state.table.turn ? (hidden.newCard?.card ?? null) : null,
    handSizes: hidden.hands.map(({ length }) => length),
    stockSize: hidden.stock.length,
    discardsSize: hidden.discards.length,
    topDiscard: hidden.discards.at(-1) ?? null,
    shown: hidden.shown,
    phase: hidden.phase,
  };
}
