import { isCard, isRoll, SMALLEST_MELD, sameCards } from './cards';
import { cardsAt, digitCount, fullReadings } from './digits';
import { findPattern, PATTERNS, type Pattern, type PatternId, type Tier, termsThrough } from './patterns';

/** Cards that make a pattern which the app knows, in that pattern's order. */
export interface Meld {
  readonly pattern: PatternId;
  readonly tier: Tier;
  readonly cards: readonly number[];
  /** How many of a constant's digits are missing in front, because the roll supplied them. */
  readonly start?: number;
}

/** Where the roll is in a meld's pattern. */
export type RollPlace = 'all' | 'first' | 'last' | 'before' | 'after';

/** One meld for each pattern, of any tier, that these cards make on this roll. The cards come in any order. */
export function findMelds(roll: number, cards: readonly number[]): Meld[] {
  return PATTERNS.flatMap((pattern) => meldAs(pattern, roll, cards) ?? []);
}

export function meldAs(pattern: Pattern, roll: number, cards: readonly number[]): Meld | null {
  return meldOn(roll, arrangementsOf(pattern, cards));
}

/** The first of these arrangements that has the roll at one end or just beyond it. */
export function meldOn(roll: number, arrangements: readonly Meld[]): Meld | null {
  if (!isRoll(roll)) return null;
  return arrangements.find((each) => placeOfRoll(each, roll) !== null) ?? null;
}

/** The ways in which the cards are consecutive terms of the pattern, whatever the roll; the preferred one first. */
export function arrangementsOf({ id: pattern, tier, shape }: Pattern, cards: readonly number[]): Meld[] {
  const first = cards[0] ?? 0;
  if (cards.length < SMALLEST_MELD || !cards.every(isCard)) return [];
  switch (shape.kind) {
    case 'set':
      return cards.every((card) => card === first) ? [{ pattern, tier, cards: [...cards] }] : [];
    case 'arithmetic':
    case 'sequence': {
      const terms = termsThrough(shape, first);
      const at = findUnordered(terms, cards);
      return at < 0 ? [] : [{ pattern, tier, cards: terms.slice(at, at + cards.length) }];
    }
    case 'digits':
      return [0, ...cardsAt(shape.digits, 0).map((die) => digitCount([die]))].flatMap((start) =>
        fullReadings(shape.digits, start, cards).map((read) => ({
          pattern,
          tier,
          cards: read,
          ...(start > 0 && { start }),
        })),
      );
  }
}

/** Where the cards, in any order, are consecutive terms, or -1. No pattern has the same three cards in two places. */
export function findUnordered(terms: readonly number[], cards: readonly number[]): number {
  if (!cards.every((card) => terms.includes(card))) return -1;
  return terms.findIndex((term, at) => cards.includes(term) && sameCards(terms.slice(at, at + cards.length), cards));
}

/** As `findUnordered`, for cards already in order. The first two are enough to find the place. */
export function findOrdered(terms: readonly number[], [first, second]: readonly number[]): number {
  return terms.findIndex((term, at) => term === first && terms[at + 1] === second);
}

/** Null where the roll is only in the middle, or has nothing to do with the meld. */
export function placeOfRoll({ pattern, cards, start = 0 }: Meld, roll: number): RollPlace | null {
  const shape = findPattern(pattern)?.shape;
  if (!shape) return null;
  if (shape.kind === 'set') return cards[0] === roll ? 'all' : null;
  if (shape.kind === 'digits' && start > 0) return shape.digits.slice(0, start) === String(roll) ? 'before' : null;
  if (cards[0] === roll) return 'first';
  if (cards.at(-1) === roll) return 'last';
  if (shape.kind === 'digits') return cardsAt(shape.digits, digitCount(cards)).includes(roll) ? 'after' : null;
  const terms = termsThrough(shape, cards[0] ?? 0);
  const at = findOrdered(terms, cards);
  if (terms[at - 1] === roll) return 'before';
  return terms[at + cards.length] === roll ? 'after' : null;
}
