import { HIGHEST_CARD, without } from './cards';

/** The cards that could be read at this place in the digits, the smaller first. None has a leading zero. */
export function cardsAt(digits: string, at: number): number[] {
  if (at >= digits.length) return [];
  const one = Number(digits[at]);
  const two = one * 10 + Number(digits[at + 1]);
  return one > 0 && two <= HIGHEST_CARD ? [one, two] : [one];
}

export function digitCount(cards: readonly number[]): number {
  return cards.reduce((count, card) => count + (card > 9 ? 2 : 1), 0);
}

/** Every way to spell the digits from `at` onwards with some of these cards. Smaller cards are tried first. */
export function readings(digits: string, at: number, cards: readonly number[], longest = cards.length): number[][] {
  const found: number[][] = [];
  for (const card of longest > 0 ? cardsAt(digits, at) : []) {
    if (!cards.includes(card)) continue;
    const onward = readings(digits, at + digitCount([card]), without(cards, [card]), longest - 1);
    found.push([card], ...onward.map((rest) => [card, ...rest]));
  }
  return found;
}

/** The readings that use all of the cards. */
export function fullReadings(digits: string, at: number, cards: readonly number[]): number[][] {
  return cards.length === 0 ? [[]] : readings(digits, at, cards).filter(({ length }) => length === cards.length);
}

/** Where the cards start in the digits if the roll is the constant's first number; otherwise null. */
export function startAfterRoll(digits: string, roll: number): number | null {
  return cardsAt(digits, 0).includes(roll) ? digitCount([roll]) : null;
}
