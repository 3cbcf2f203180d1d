import type { Progress } from '../../../engine/progress';
import type { Referee } from '../../../engine/referee';
import { apply } from './apply';
import { check } from './check';
import { EventSchema, type ScrummyEvent } from './events';
import type { Facts } from './facts';
import { type Options, OptionsSchema } from './options';
import { outcome } from './outcome';
import { ownTurn } from './own-turn';
import type { Reason } from './reasons';
import { contenders, highestScore, type State, scores, start } from './state';

export interface Scrummy {
  readonly options: Options;
  readonly state: State;
  readonly event: ScrummyEvent;
  readonly facts: Facts;
  readonly reason: Reason;
}

/** The highest score and, once it is above 0, whose it is. Of equal scores, the first in the order of play is named. */
function progress(state: State): Progress {
  const reached = highestScore(state);
  const points = scores(state);
  const seat = reached > 0 ? contenders(state).find((each) => points[each] === reached) : undefined;
  return { reached, goal: state.options.target, ...(seat !== undefined && { seat }) };
}

export const referee: Referee<Scrummy> = {
  options: OptionsSchema,
  event: EventSchema,
  start,
  check,
  apply,
  scores,
  outcome,
  progress,
  ownTurn,
  turnStatus: ({ table, proposal, ending }) => ({
    turn: ending || table.stopped || table.lighter ? null : table.turn,
    clock: null,
    ballot: proposal?.ballot ?? null,
  }),
};
