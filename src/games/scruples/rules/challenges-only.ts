import { range } from '../../../engine/lists';
import { placesAt } from '../../../engine/places';
import { type Checked, refuseFinally } from '../../../engine/result';
import { checkSeats } from '../../../engine/table';
import type { Reason } from './reasons';
import { BETWEEN_TURNS, isChallenge, type NamedWinner, type ScruplesState } from './state';

/** From here on nobody enters questions, so the hands are unknown. A challenge that is under way goes on. */
export function stopFollowingTurns(state: ScruplesState): ScruplesState {
  return {
    ...state,
    handsKnown: false,
    stage: isChallenge(state.stage) ? state.stage : BETWEEN_TURNS,
    facts: { ...state.facts, notFollowed: ['questions', 'fifths'] },
  };
}

/** Catching up shows who has used their Fifth card, but the questions that were missed stay unknown. */
export function followTurnsAgain(state: ScruplesState, lap: number): ScruplesState {
  return { ...state, handsKnown: true, lap, facts: { ...state.facts, notFollowed: ['questions'] } };
}

export function checkNamedWinner(state: ScruplesState, { seat, cards }: NamedWinner): Checked<Reason> {
  if (state.handsKnown) return refuseFinally('out-of-order');
  if (cards.length > state.table.order.length) return refuseFinally('no-such-seat');
  return isChallenge(state.stage) ? refuseFinally('challenge-under-way') : checkSeats(state.table, seat);
}

/** By seat; null where the hand is not known. */
export function cardsLeft({ handsKnown, hands, namedWinner }: ScruplesState): readonly (number | null)[] {
  return handsKnown ? hands : range(hands.length).map((seat) => namedWinner?.cards[seat] ?? null);
}

/** The winner comes first, with anyone who holds as many cards. Those whose cards were not counted share the last place. */
export function placesByName(state: ScruplesState): number[] {
  const cards = cardsLeft(state);
  const winner = state.namedWinner?.seat;
  const winningHand = winner === undefined ? null : cards[winner];
  return placesAt(state.table, (seat) => {
    const own = cards[seat] ?? null;
    if (seat === winner || (own !== null && own === winningHand)) return [0, 0];
    return own === null ? [2, 0] : [1, own];
  });
}
