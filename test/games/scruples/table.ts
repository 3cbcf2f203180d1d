import * as v from 'valibot';
import { referee } from '../../../src/games/scruples/rules';
import { afterSpeech, challengeBy } from '../../../src/games/scruples/rules/calls';
import { settlementOf } from '../../../src/games/scruples/rules/challenge';

export const [ADA, BEN, CLEO, DEV, ELI] = [0, 1, 2, 3, 4];

/** A match beside real cards, told one moment at a time. Anything that the referee refuses throws. */
export function scruples({ seats = 4, starter = ADA, ...options } = {}) {
  return at(referee.start(seats, starter, v.parse(referee.options, options)));
}

function at(state) {
  const tap = (...events) =>
    at(
      events.reduce((before, event) => {
        const checked = referee.check(before, v.parse(referee.event, event));
        if (!checked.ok) throw new Error(checked.reason);
        return referee.apply(before, event);
      }, state),
    );
  const asker = state.table.turn;
  const table = {
    ...state,
    state,
    turn: asker,
    outcome: referee.outcome(state),
    turnStatus: referee.turnStatus(state),
    tap,
    overrule: (event) => at(referee.apply(state, event)),
    ask: (seat, guess) => tap({ type: 'answered', asker, seat, matched: guess === 'right' }),
    plead: (seat) => tap({ type: 'pleaded', asker, seat }),
    holding: (...hands) => tap(...hands.map((cards, seat) => ({ type: 'hand-set', seat, cards }))),
    challenge: (seat) => tap(...challengeBy(state, state.stage, seat, 0)),
    rest: (now = 0) => tap(afterSpeech(state, state.stage, now)),
    argue: () => table.rest().rest(),
    settle: () => tap(settlementOf(state.stage)),
    vote: (totals) =>
      table
        .argue()
        .tap({ type: 'chips-counted', ...totals })
        .settle(),
    calls: (seat) => referee.calls(state, seat, 0).map(({ id }) => id),
    call: (seat, id) => tap(...referee.calls(state, seat, 0).find((call) => call.id === id).events),
  };
  return table;
}
