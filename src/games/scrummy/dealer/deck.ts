import { range } from '../../../engine/lists';
import { type DeckKind, SUIT_TOPS } from '../rules/cards';

const SUITS = 6;

/** One card of the digital deck: six times its number, plus its suit. Sorting cards sorts their numbers. */
export type Card = number;

export function cardOf(number: number, suit: number): Card {
  return number * SUITS + suit;
}

export function numberOf(card: Card): number {
  return Math.floor(card / SUITS);
}

export function suitOf(card: Card): number {
  return card % SUITS;
}

export function fullDeck(deck: DeckKind): Card[] {
  return SUIT_TOPS[deck].flatMap((top, suit) => range(top + 1).map((number) => cardOf(number, suit)));
}

/** Every way to pick cards with these numbers, in this order. */
export function waysToPick(hand: readonly Card[], numbers: readonly number[]): Card[][] {
  return numbers.reduce<Card[][]>(
    (ways, number) =>
      ways.flatMap((picked) =>
        hand
          .filter((card) => numberOf(card) === number && picked.every((old) => numberOf(old) !== number || old < card))
          .map((card) => [...picked, card]),
      ),
    [[]],
  );
}
