import { range } from '../../../engine/lists';

export const HIGHEST_CARD = 20;
export const HAND_SIZE = 7;
export const SMALLEST_MELD = 3;

export const DECKS = ['120-cards', '90-cards'] as const;

export type DeckKind = (typeof DECKS)[number];

/** The top card of each suit. Every suit starts at 0. */
export const SUIT_TOPS: Readonly<Record<DeckKind, readonly number[]>> = {
  '120-cards': [20, 20, 20, 18, 18, 18],
  '90-cards': [14, 14, 14, 14, 14, 14],
};

/** Also the highest roll: the die is rerolled above it. */
export function highestCard(deck: DeckKind): number {
  return Math.max(...SUIT_TOPS[deck]);
}

export function copiesOf(deck: DeckKind, card: number): number {
  return SUIT_TOPS[deck].filter((top) => card <= top).length;
}

export function cardsOf(deck: DeckKind): number[] {
  return SUIT_TOPS[deck].flatMap((top) => range(top + 1));
}

export function isCard(card: number): boolean {
  return Number.isInteger(card) && card >= 0 && card <= HIGHEST_CARD;
}

export function isRoll(roll: number): boolean {
  return isCard(roll) && roll > 0;
}

/** Takes away one copy for each of `taken` that is there. */
export function without(cards: readonly number[], taken: readonly number[]): number[] {
  const left = [...cards];
  for (const card of taken) {
    const at = left.indexOf(card);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

export function containsAll(cards: readonly number[], wanted: readonly number[]): boolean {
  return without(cards, wanted).length === cards.length - wanted.length;
}

export function sameCards(one: readonly number[], other: readonly number[]): boolean {
  return one.length === other.length && containsAll(one, other);
}
