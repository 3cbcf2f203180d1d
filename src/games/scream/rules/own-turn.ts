import type { OwnTurn } from '../../../engine/own-turn';
import type { Scream } from './referee';
import { countedBy, seatsInRound } from './state';

/** A player ends their turn or screams, and at the end of a round everyone counts their own cards at once. */
export const ownTurn: OwnTurn<Scream> = {
  occasion(state, seat) {
    const { table, round, scored } = state;
    if (!seatsInRound(state).includes(seat)) return null;
    if (round.phase === 'counting') return `count:${scored.length}`;
    const mayPlay = table.lighter ? round.screamer === null : table.turn === seat;
    return mayPlay ? `round:${scored.length}` : null;
  },
  isOwn({ table }, seat, event) {
    if (event.type === 'turn-passed') return event.seat === seat && !table.lighter;
    return (event.type === 'screamed' || event.type === 'campsite-counted') && event.seat === seat;
  },
  awaited: (state) =>
    state.round.phase === 'counting' ? seatsInRound(state).filter((seat) => !countedBy(state, seat)) : [],
};
