import type { Seat } from '../../../engine/table';
import type { State } from '../rules/state';
import type { Card } from './deck';
import type { Hidden } from './hidden';

/** What a seat may know besides its view: the referee's state, and every card in the discard pile. */
export interface Memory {
  readonly seat: Seat;
  readonly state: State;
  readonly discards: readonly Card[];
}

export function memoryOf({ state, hidden }: { readonly state: State; readonly hidden: Hidden }, seat: Seat): Memory {
  return { seat, state, discards: hidden.discards };
}
