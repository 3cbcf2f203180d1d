import type { Seat } from '../../../engine/table';
import { CARD_VALUES } from '../rules/cards';
import { judgeExchange } from '../rules/exchange';
import { asOutgoing, type CardId, campsiteOf, placeOf } from './cards';
import { type Action, actionOf } from './setup';
import { type CardChoice, choice, type Hidden, type Purpose } from './stages';

/** The fewest and the most cards that each choice takes. */
export const PICK_LIMITS: Readonly<Record<Purpose, readonly [fewest: number, most: number]>> = {
  exchange: [1, Infinity],
  shed: [0, 1],
  peek: [1, 1],
  look: [1, 2],
  name: [1, 1],
  high: [1, 1],
  odd: [1, 1],
  pair: [2, 2],
  swap: [2, 2],
  scout: [0, 1],
};

/** How many cards from the top of the deck or the discards an action can reach. */
export const REACHABLE_PILE_CARDS = 2;

/** The cards that could join those already picked. */
export function targetsOf({ cards, pinned }: Hidden, { seat, purpose, picked, excluded }: CardChoice): CardId[] {
  const free = (card: CardId): boolean => !picked.includes(card);
  const movable = (card: CardId): boolean => free(card) && card !== pinned && !excluded.includes(card);
  const faceDown = (card: CardId): boolean => !cards.faceUp[card];
  const own = campsiteOf(cards, seat);
  switch (purpose) {
    case 'exchange': {
      const outgoing = picked.filter((card) => !faceDown(card)).slice(0, 1);
      const fits = (card: CardId): boolean => judgeExchange(asOutgoing(cards, [...outgoing, card])) !== 'illegal';
      return own.filter((card) => free(card) && (faceDown(card) || fits(card)));
    }
    case 'shed':
      return own.filter(movable);
    case 'peek':
    case 'look': {
      const tops = [cards.deck, cards.discards].flatMap((pile) => pile.slice(0, REACHABLE_PILE_CARDS));
      return [...cards.campsites.flat(), ...tops].filter((card) => free(card) && faceDown(card));
    }
    case 'name':
    case 'high':
    case 'odd':
    case 'pair':
      return own.filter((card) => movable(card) && faceDown(card));
    case 'scout':
      return cards.campsites.flat().filter(movable);
    case 'swap': {
      const taken = picked.map((card) => placeOf(cards, card));
      return cards.seats.flatMap((owner) => (taken.includes(owner) ? [] : campsiteOf(cards, owner).filter(movable)));
    }
  }
}

/** Whether an action has enough targets. A 6 views what it can, so it always has. */
export function canAct(hidden: Hidden, seat: Seat, action: Action, opponents: number): boolean {
  if (action === 'look') return true;
  if (action === 'gift' || action === 'scout') return hidden.cards.deck.length > 0;
  if (action === 'odd' && opponents === 0) return false;
  const targets = targetsOf(hidden, choice(seat, action));
  if (action === 'swap') return new Set(targets.map((card) => placeOf(hidden.cards, card))).size > 1;
  return targets.length >= PICK_LIMITS[action][0];
}

/** The values that a 7 may name, given that the named card cannot be moved. */
export function nameableValues(hidden: Hidden, seat: Seat, pinned: CardId, opponents: number): number[] {
  const withPin = { ...hidden, pinned };
  return CARD_VALUES.filter((value) => {
    const action = actionOf(hidden.setup, value);
    return action !== null && action !== 'name' && canAct(withPin, seat, action, opponents);
  });
}
