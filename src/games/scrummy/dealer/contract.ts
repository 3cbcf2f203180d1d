import type { Entry } from '../../../engine/dealer';
import type { Scrummy } from '../rules/referee';
import type { State } from '../rules/state';
import type { Card } from './deck';
import type { Hidden } from './hidden';
import type { Move, Secret, Seen } from './schemas';
import type { View } from './view';

/** What a bot may know besides its view: the referee's state, and every card in the discard pile. */
interface Memory {
  readonly state: State;
  readonly discards: readonly Card[];
}

export interface ScrummyDeck {
  readonly setup: object;
  readonly hidden: Hidden;
  readonly seen: Seen;
  readonly secret: Secret;
  readonly move: Move;
  readonly view: View;
  readonly memory: Memory;
}

export type ScrummyEntry = Entry<Scrummy, ScrummyDeck>;
