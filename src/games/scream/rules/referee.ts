import { range, sum } from '../../../engine/lists';
import type { Referee } from '../../../engine/referee';
import { startTable } from '../../../engine/table';
import { apply } from './apply';
import { check } from './check';
import { EventSchema, type ScreamEvent } from './events';
import { type Options, OptionsSchema, SavedOptionsSchema } from './options';
import { outcomeOf, type SeatFacts } from './outcome';
import { ownTurn } from './own-turn';
import type { DealerReason, RefereeReason } from './reasons';
import { scoresOf } from './round';
import { followedTurn, newRound, type State } from './state';

export interface Scream {
  readonly options: Options;
  readonly state: State;
  readonly event: ScreamEvent;
  readonly facts: readonly SeatFacts[];
  readonly reason: RefereeReason | DealerReason;
}

export const referee: Referee<Scream> = {
  options: OptionsSchema,
  savedOptions: SavedOptionsSchema,
  event: EventSchema,
  start: (seats, starter, options) => ({
    table: startTable(seats, starter),
    options,
    round: newRound(starter),
    scored: [],
    challenges: [],
  }),
  check,
  apply,
  scores: (state) =>
    range(state.table.order.length).map((seat) => {
      const scores = scoresOf(state, seat);
      return scores.length === 0 ? null : sum(scores);
    }),
  outcome: outcomeOf,
  ownTurn,
  progress: ({ scored, options }) => ({ reached: Math.min(scored.length + 1, options.rounds), goal: options.rounds }),
  turnStatus: (state) => ({
    turn: outcomeOf(state) ? null : followedTurn(state),
    clock: null,
    ballot: null,
  }),
};
