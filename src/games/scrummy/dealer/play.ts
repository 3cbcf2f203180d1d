import type { DealerState } from '../../../engine/dealer';
import { type Checked, ok, refuseFinally } from '../../../engine/result';
import type { Seat } from '../../../engine/table';
import { tidy } from '../../../engine/text';
import { containsAll, SMALLEST_MELD } from '../rules/cards';
import { check } from '../rules/check';
import { type Claim, LONGEST_NAME, type Play } from '../rules/events';
import { findMelds } from '../rules/melds';
import { whyNot } from '../rules/near-miss';
import type { Reason } from '../rules/reasons';
import type { Scrummy } from '../rules/referee';
import { eventFor, findTableMeld, nextMeldId, type State } from '../rules/state';
import type { ScrummyDeck, ScrummyEntry } from './contract';
import { numberOf } from './deck';
import { handOf } from './hidden';
import { mayDiscard } from './moves';
import type { Move } from './schemas';

export function playMove(
  { state, hidden }: DealerState<Scrummy, ScrummyDeck>,
  seat: Seat,
  move: Move,
): Checked<Reason, ScrummyEntry[]> {
  const { phase } = hidden;
  const hand = handOf(hidden, seat);
  if (seat !== state.table.turn || state.proposal) return refuseFinally('not-your-move', { seat });
  if (move.type === 'draw' || move.type === 'take') {
    if (phase !== 'draw') return refuseFinally('already-drawn');
    if (move.type === 'draw') return ok([{ seen: { type: 'drew', seat } }]);
    const card = hidden.discards.at(-1);
    return card === undefined ? refuseFinally('no-discards') : ok([{ seen: { type: 'took', seat, card } }]);
  }
  if (phase !== 'meld' && phase !== 'lay-off') return refuseFinally('draw-first');
  if (!containsAll(hand, move.type === 'discard' ? [move.card] : move.cards)) return refuseFinally('not-in-hand');
  if (move.type === 'discard') {
    const { card } = move;
    return mayDiscard(hidden, hand, card)
      ? ok([{ seen: { type: 'discarded', seat, card } }])
      : refuseFinally('just-taken');
  }
  if (phase === 'lay-off' && (move.type === 'meld' || move.type === 'invent')) return refuseFinally('too-late-to-meld');
  const play = move.type === 'meld' || move.type === 'invent' ? meldOf(state, seat, move) : layOffOf(state, seat, move);
  if (!play.ok) return play;
  const event = eventFor(state, play.value);
  const checked = check(state, event);
  return checked.ok ? ok([{ event, seen: { type: 'showed', seat, cards: move.cards } }]) : checked;
}

function meldOf(state: State, seat: Seat, move: Extract<Move, { type: 'meld' | 'invent' }>): Checked<Reason, Play> {
  const roll = state.roll ?? 0;
  const cards = move.cards.map(numberOf);
  if (cards.length < SMALLEST_MELD) return refuseFinally('too-few');
  const meld: Claim | undefined =
    move.type === 'invent'
      ? { pattern: 'invented', name: tidy(move.name, LONGEST_NAME), cards }
      : findMelds(roll, cards).find(({ pattern }) => pattern === move.pattern);
  if (!meld) return refuseFinally(findMelds(roll, cards).length > 0 ? 'no-pattern' : whyNot(roll, cards).reason);
  return ok({ type: 'melded', seat, to: move.to, id: nextMeldId(state), roll, meld });
}

function layOffOf(
  state: State,
  seat: Seat,
  move: Extract<Move, { type: 'lay-off' | 'insert' }>,
): Checked<Reason, Play> {
  const laid = findTableMeld(state, move.id);
  if (!laid) return refuseFinally('no-such-meld');
  if ((laid.meld.pattern === 'invented') !== (move.type === 'insert')) return refuseFinally('does-not-fit');
  const play = { type: 'laid-off', seat, to: laid.owner, id: laid.id, cards: move.cards.map(numberOf) } as const;
  return ok(move.type === 'insert' ? { ...play, order: move.order } : play);
}
