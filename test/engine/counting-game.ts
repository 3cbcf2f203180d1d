import * as v from 'valibot';
import { decide } from '../../src/engine/action';
import { applyBallotEvent, BALLOT_EVENTS, checkBallotEvent, isBallotEvent, openBallot } from '../../src/engine/ballot';
import { updated } from '../../src/engine/lists';
import { append, openLog, positionOf } from '../../src/engine/log';
import { placesAt } from '../../src/engine/places';
import { seededRandom } from '../../src/engine/random';
import { ALLOWED, refuse, refuseFinally } from '../../src/engine/result';
import { startTable } from '../../src/engine/table';

/** The least game that exercises the engine: up to 5 points a go, first to 10, with a ballot that is always open. */
const referee = {
  event: v.variant('type', [
    v.object({ type: v.literal('scored'), seat: v.number(), points: v.number() }),
    ...BALLOT_EVENTS,
  ]),
  start: (seats, starter) => ({ table: startTable(seats, starter), points: [0, 0], ballot: openBallot([0, 1]) }),
  check(state, event) {
    if (isBallotEvent(event)) return checkBallotEvent(state.ballot, event);
    if (event.points < 0) return refuseFinally('negative');
    return event.points > 5 ? refuse('too-many', { seat: event.seat, number: 5 }) : ALLOWED;
  },
  apply: (state, event) =>
    isBallotEvent(event)
      ? { ...state, ballot: applyBallotEvent(state.ballot, event) }
      : { ...state, points: updated(state.points, event.seat, (points) => points + event.points) },
  outcome: ({ table, points }) =>
    Math.max(...points) >= 10 ? { places: placesAt(table, (seat) => [-points[seat]]) } : null,
  turnStatus: ({ ballot }) => ({ turn: null, clock: null, ballot }),
};

export const scored = (seat, points) => ({ type: 'scored', seat, points });

export class Counting {
  ruleSet = { referee, dealer: null };
  log = openLog(this.ruleSet, { seats: 2, starter: 0 });

  get points() {
    return positionOf(this.log).state.points;
  }

  judge(action) {
    return decide(this.ruleSet, positionOf(this.log), action, { random: seededRandom(1), now: 0 });
  }

  add(line) {
    this.log = append(this.ruleSet, this.log, { at: 0, ...line });
    return this;
  }

  act(action, marks) {
    return this.add({ kind: 'step', entries: this.judge(action).value.entries, ...marks });
  }

  score(seat, points, marks) {
    return this.act({ kind: 'tap', events: [scored(seat, points)] }, marks);
  }

  undo = () => this.add({ kind: 'undo' });
  redo = () => this.add({ kind: 'redo' });
  correct = (step, ...events) => this.add({ kind: 'correction', step, entries: events.map((event) => ({ event })) });
}
