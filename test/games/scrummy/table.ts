import * as v from 'valibot';
import { leftOf } from '../../../src/engine/table';
import { findMelds, referee } from '../../../src/games/scrummy/rules';
import { eventFor, findTableMeld, nextMeldId } from '../../../src/games/scrummy/rules/state';

export const [ADA, BEN, CLEO, DEV, ELI] = [0, 1, 2, 3, 4];

export function meldPlay(state, seat, to, roll, cards, pattern?) {
  const known = findMelds(roll, cards).find((meld) => !pattern || meld.pattern === pattern);
  const meld = known ?? { pattern: 'invented', name: pattern ?? '', cards };
  return { type: 'melded', seat, to, id: nextMeldId(state), roll, meld };
}

export function layOffPlay(state, seat, id, cards, order?) {
  return { type: 'laid-off', seat, to: findTableMeld(state, id).owner, id, cards, ...(order && { order }) };
}

function at(state) {
  const table = {
    state,
    scores: referee.scores(state),
    outcome: referee.outcome(state),
    check: (event) => referee.check(state, event),
    force: (event) => at(referee.apply(state, v.parse(referee.event, event))),
    tap(event) {
      const checked = table.check(event);
      if (!checked.ok) throw new Error(checked.reason);
      return table.force(event);
    },
    roll: (roll) => table.tap({ type: 'rolled', seat: state.table.turn, roll }),
    meld: (...play) => table.tap(eventFor(state, meldPlay(state, ...play))),
    layOff: (...play) => table.tap(eventFor(state, layOffPlay(state, ...play))),
    rule: (accepted) => table.tap({ type: 'ruled', accepted }),
    add: (seat, points) => table.tap({ type: 'points-added', seat, points }),
    next: () => table.tap({ type: 'turn-ended', seat: state.table.turn, next: leftOf(state.table, state.table.turn) }),
  };
  return table;
}

/** A table whose steps throw the referee's reason if it refuses them. */
export function scrummy({ seats = 4, ...options } = {}) {
  return at(referee.start(seats, ADA, v.parse(referee.options, options)));
}
