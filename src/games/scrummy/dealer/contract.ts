import type { Entry } from '../../../engine/dealer';
import type { Scrummy } from '../rules/referee';
import type { CoachView } from './coach';
import type { Choice } from './coach/choices';
import type { Hidden } from './hidden';
import type { Memory } from './memory';
import type { Move, Secret, Seen } from './schemas';
import type { View } from './view';

export interface ScrummyDeck {
  readonly setup: object;
  readonly hidden: Hidden;
  readonly seen: Seen;
  readonly secret: Secret;
  readonly move: Move;
  readonly view: View;
  readonly memory: Memory;
  readonly choice: Choice;
  readonly coachView: CoachView;
}

export type ScrummyEntry = Entry<Scrummy, ScrummyDeck>;
