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

export type Sight = BotSight<ScrummyDeck>;

/** What the expert makes of its sight before it searches. */
export interface Reading {
  readonly context: SearchContext;
  readonly turn: ImaginedTurn;
  readonly roll: number;
  /** By number: the chance that the top card of the stock has it. */
  readonly drawChances: readonly number[];
}

export function read({ view, memory: { state, discards }, moves }: Sight): Reading {
  const { table, options } = state;
  const hand = (view.hand ?? []).map(numberOf);
  const unseen = without(cardsNotLaid(state), [...hand, ...discards.map(numberOf)]);
  const drawChances = CARD_NUMBERS.map(
    (number) => unseen.filter((card) => card === number).length / Math.max(1, unseen.length),
  );
  const context: SearchContext = {
    options,
    me: table.turn,
    rivals: othersFrom(table, table.turn),
    potentials: potentialTables(options.deck, drawChances),
    laterPointWorth: laterPointWorthAt(scores(state), state.turns, options.target),
  };
  const openMelds = state.melds.flatMap(({ id, owner, meld }) =>
    meld.pattern === 'invented' || !isPresent(table, owner) ? [] : [openMeld(id, owner, meld)],
  );
  const justTaken = view.phase === 'draw' ? null : hand.find((card) => !moveFor(moves, { type: 'discard', card }));
  const turn = { hand, justTaken: justTaken ?? null, points: scores(state), openMelds };
  return { context, turn, roll: state.roll ?? 0, drawChances };
}

/** The worth of the whole turn after drawing from the stock, and after taking this discard. */
export function drawWorths({ context, turn, roll, drawChances }: Reading, top: number): { draw: number; take: number } {
  const worthWith = (card: number, justTaken: number | null): number => {
    const fuller = [...turn.hand, card].sort(ascending);
    return bestChoice(context, { ...turn, hand: fuller, justTaken }, meldsInHand(roll, fuller)).worth;
  };
  const fromStock = sum(drawChances.map((chance, card) => (chance > 0 ? chance * worthWith(card, null) : 0)));
  // If the two are nearly equal it draws, so that experts do not pass one discard round for ever.
  return { draw: fromStock + context.laterPointWorth / 2, take: worthWith(top, top) };
}

/** The best meld, lay-off or discard, and the worth of the turn that it begins. */
export function bestPlay({ context, turn, roll }: Reading, { memory, moves }: Sight): { move: Move; worth: number } {
  const to = leftOf(memory.state.table, context.me);
  const melds = meldsInHand(roll, turn.hand).filter((meld) => moveFor(moves, { type: 'meld', meld, to }));
  const { first, worth } = bestChoice(context, turn, melds);
  const move = moveFor(moves, first);
  if (!move) throw new Error('The expert chose a move that is not legal');
  return { move, worth };
}

/** Counts cards, searches its whole turn, avoids discards that help the next player, and ends a match only to win. */
export function expertMove(sight: Sight): Move {
  const { phase, topDiscard } = sight.view;
  if (phase !== 'draw') return bestPlay(read(sight), sight).move;
  const worths = topDiscard !== null && drawWorths(read(sight), numberOf(topDiscard));
  return { type: worths && worths.take > worths.draw ? 'take' : 'draw' };
}

function moveFor(moves: readonly Move[], choice: Choice): Move | undefined {
  return moves.find((move) => isMoveFor(move, choice));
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
