import type { BotSight } from '../../../engine/dealer';
import { sum } from '../../../engine/lists';
import { isPresent, leftOf, othersFrom } from '../../../engine/table';
import { sameCards, without } from '../rules/cards';
import { meldsInHand } from '../rules/in-hand';
import { cardsLeft, scores } from '../rules/state';
import type { ScrummyDeck } from './contract';
import { numberOf } from './deck';
import type { Move } from './entries';
import { bestPlan, type Step } from './plan';
import { ascending, promisesOf } from './promise';
import { ANY_CARD, opening, patienceAt, type Setting, type Turn } from './prospects';

/** Counts cards, plans its whole turn, minds what its discard gives away, and ends the match only when it leads. */
export function expertMove({ view, memory: { state, discards }, moves }: BotSight<ScrummyDeck>): Move {
  const { table, options } = state;
  const me = table.turn;
  const roll = state.roll ?? 0;
  const hand = (view.hand ?? []).map(numberOf);
  const unseen = without(cardsLeft(state), [...hand, ...discards.map(numberOf)]);
  const chances = ANY_CARD.map(
    (number) => unseen.filter((card) => card === number).length / Math.max(1, unseen.length),
  );
  const patience = patienceAt(scores(state), state.turns, options.target);
  const setting: Setting = {
    options,
    me,
    rivals: othersFrom(table, me),
    promises: promisesOf(options.deck, chances),
    patience,
  };
  const openings = state.melds.flatMap(({ id, owner, meld }) =>
    meld.pattern === 'invented' || !isPresent(table, owner) ? [] : [opening(id, owner, meld)],
  );
  const turn: Turn = { hand, kept: null, points: scores(state), openings };

  if (view.phase === 'draw') {
    if (view.topDiscard === null) return { type: 'draw' };
    const worthWith = (card: number, kept: number | null): number => {
      const fuller = [...hand, card].sort(ascending);
      return bestPlan(setting, { ...turn, hand: fuller, kept }, meldsInHand(roll, fuller)).worth;
    };
    const top = numberOf(view.topDiscard);
    const fromStock = sum(chances.map((chance, card) => (chance > 0 ? chance * worthWith(card, null) : 0)));
    // Where the two are level it draws, so that a table of experts keeps moving.
    return { type: worthWith(top, top) > fromStock + patience / 2 ? 'take' : 'draw' };
  }

  const moveFor = (step: Step): Move | undefined => moves.find((move) => isStep(move, step));
  const kept = hand.find((card) => !moveFor({ type: 'discard', card })) ?? null;
  const melds = meldsInHand(roll, hand).filter((meld) => moveFor({ type: 'meld', meld, to: leftOf(table, me) }));
  const move = moveFor(bestPlan(setting, { ...turn, kept }, melds).first);
  if (!move) throw new Error('The expert planned a move that is not on offer');
  return move;
}

function isStep(move: Move, step: Step): boolean {
  switch (step.type) {
    case 'discard':
      return move.type === 'discard' && numberOf(move.card) === step.card;
    case 'lay-off':
      return move.type === 'lay-off' && move.id === step.id && sameCards(move.cards.map(numberOf), step.cards);
    case 'meld':
      if (move.type !== 'meld' || move.to !== step.to || move.pattern !== step.meld.pattern) return false;
      return sameCards(move.cards.map(numberOf), step.meld.cards);
  }
}
