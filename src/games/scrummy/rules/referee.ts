import type { Referee } from '../../../engine/referee';
import { apply } from './apply';
import { check } from './check';
import { EventSchema, type ScrummyEvent } from './events';
import type { Facts } from './facts';
import { type Options, OptionsSchema } from './options';
import { outcome } from './outcome';
import { highestScore, type State, scores, start } from './state';

export interface Scrummy {
  readonly options: Options;
  readonly state: State;
  readonly event: ScrummyEvent;
  readonly facts: Facts;
  readonly reason: string;
}

export const referee: Referee<Scrummy> = {
  options: OptionsSchema,
  event: EventSchema,
  start,
  check,
  apply,
  scores,
  outcome,
  progress: (state) => ({ reached: highestScore(state), goal: state.options.target }),
  turnStatus: ({ table, proposal, ending }) => ({
    turn: ending || table.stopped ? null : table.turn,
    clock: null,
    ballot: proposal?.ballot ?? null,
  }),
};
