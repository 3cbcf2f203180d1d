import type { BotSight } from '../../../../engine/dealer';
import { sum } from '../../../../engine/lists';
import { isPresent, leftOf, othersFrom } from '../../../../engine/table';
import { sameCards, without } from '../../rules/cards';
import { meldsInHand } from '../../rules/in-hand';
import { cardsNotLaid, scores } from '../../rules/state';
import type { ScrummyDeck } from '../contract';
import { numberOf } from '../deck';
import type { Move } from '../schemas';
import { CARD_NUMBERS, type ImaginedTurn, laterPointWorthAt, openMeld, type SearchContext } from './evaluation';
import { ascending, potentialTables } from './hand-potential';
import { bestChoice, type Choice } from './search';

/** Counts cards, searches its whole turn, avoids discards that help the next player, and ends a match only to win. */
export function expertMove({ view, memory: { state, discards }, moves }: BotSight<ScrummyDeck>): Move {
  const { table, options } = state;
  const me = table.turn;
  const roll = state.roll ?? 0;
  const hand = (view.hand ?? []).map(numberOf);
  const unseen = without(cardsNotLaid(state), [...hand, ...discards.map(numberOf)]);
  const drawChances = CARD_NUMBERS.map(
    (number) => unseen.filter((card) => card === number).length / Math.max(1, unseen.length),
  );
  const laterPointWorth = laterPointWorthAt(scores(state), state.turns, options.target);
  const context: SearchContext = {
    options,
    me,
    rivals: othersFrom(table, me),
    potentials: potentialTables(options.deck, drawChances),
    laterPointWorth,
  };
  const openMelds = state.melds.flatMap(({ id, owner, meld }) =>
    meld.pattern === 'invented' || !isPresent(table, owner) ? [] : [openMeld(id, owner, meld)],
  );
  const turn: ImaginedTurn = { hand, justTaken: null, points: scores(state), openMelds };

  if (view.phase === 'draw') {
    if (view.topDiscard === null) return { type: 'draw' };
    const worthWith = (card: number, justTaken: number | null): number => {
      const fuller = [...hand, card].sort(ascending);
      return bestChoice(context, { ...turn, hand: fuller, justTaken }, meldsInHand(roll, fuller)).worth;
    };
    const top = numberOf(view.topDiscard);
    const fromStock = sum(drawChances.map((chance, card) => (chance > 0 ? chance * worthWith(card, null) : 0)));
    // If the two are nearly equal it draws, so that experts do not pass one discard round for ever.
    return { type: worthWith(top, top) > fromStock + laterPointWorth / 2 ? 'take' : 'draw' };
  }

  const moveFor = (choice: Choice): Move | undefined => moves.find((move) => isMoveFor(move, choice));
  const justTaken = hand.find((card) => !moveFor({ type: 'discard', card })) ?? null;
  const melds = meldsInHand(roll, hand).filter((meld) => moveFor({ type: 'meld', meld, to: leftOf(table, me) }));
  const move = moveFor(bestChoice(context, { ...turn, justTaken }, melds).first);
  if (!move) throw new Error('The expert chose a move that is not legal');
  return move;
}

function isMoveFor(move: Move, choice: Choice): boolean {
  switch (choice.type) {
    case 'discard':
      return move.type === 'discard' && numberOf(move.card) === choice.card;
    case 'lay-off':
      return move.type === 'lay-off' && move.id === choice.id && sameCards(move.cards.map(numberOf), choice.cards);
    case 'meld':
      if (move.type !== 'meld' || move.to !== choice.to || move.pattern !== choice.meld.pattern) return false;
      return sameCards(move.cards.map(numberOf), choice.meld.cards);
  }
}
