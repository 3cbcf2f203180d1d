import type { Entry } from '../../../engine/dealer';
import type { Scrummy } from '../rules/referee';
import type { State } from '../rules/state';
import type { Card } from './deck';
import type { Move, Secret, Seen } from './entries';
import type { Hidden } from './hidden';
import type { View } from './view';

/** What an attentive player knows beyond the view: the table, and the cards that went face up on the discards. */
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
