import { isCard, isRoll, SMALLEST_MELD, sameCards } from './cards';
import { cardsAt, digitCount, fullReadings, startAfterRoll } from './digits';
import { findPattern, PATTERNS, type Pattern, type PatternId, type Tier, termsThrough } from './patterns';

/** Cards that the app can prove, in their pattern's order. */
export interface Meld {
  readonly pattern: PatternId;
  readonly tier: Tier;
  readonly cards: readonly number[];
  /** How many of a constant's digits are missing in front, because the die stood in for them. */
  readonly start?: number;
}

/** Where the die sits in a meld's pattern. */
export type RollPlace = 'all' | 'first' | 'last' | 'before' | 'after';

type Arrangement = Pick<Meld, 'cards' | 'start'>;

/** One meld for each pattern, of any tier, that these cards make on this roll. The cards come in any order. */
export function findMelds(roll: number, cards: readonly number[]): Meld[] {
  return PATTERNS.flatMap((pattern) => meldAs(pattern, roll, cards) ?? []);
}

export function meldAs(pattern: Pattern, roll: number, cards: readonly number[]): Meld | null {
  if (!isRoll(roll) || cards.length < SMALLEST_MELD || !cards.every(isCard)) return null;
  const meld = arrangements(pattern, roll, cards)
    .map((arranged): Meld => ({ pattern: pattern.id, tier: pattern.tier, ...arranged }))
    .find((each) => placeOfRoll(each, roll) !== null);
  return meld ?? null;
}

/** The ways in which the cards are a stretch of the pattern, the preferred one first. */
function arrangements({ shape }: Pattern, roll: number, cards: readonly number[]): Arrangement[] {
  switch (shape.kind) {
    case 'set':
      return cards.every((card) => card === roll) ? [{ cards: [...cards] }] : [];
    case 'steps':
    case 'sequence': {
      const terms = termsThrough(shape, roll);
      const at = findStretch(terms, cards);
      return at < 0 ? [] : [{ cards: terms.slice(at, at + cards.length) }];
    }
    case 'digits': {
      const start = startAfterRoll(shape.digits, roll);
      const whole = fullReadings(shape.digits, 0, cards).map((read) => ({ cards: read }));
      if (start === null) return whole;
      return [...whole, ...fullReadings(shape.digits, start, cards).map((read) => ({ cards: read, start }))];
    }
  }
}

/** Where the cards lie unbroken among the terms, or -1. No pattern holds the same three cards in two places. */
export function findStretch(terms: readonly number[], cards: readonly number[]): number {
  return terms.findIndex((term, at) => cards.includes(term) && sameCards(terms.slice(at, at + cards.length), cards));
}

/** The same for cards already in order, whose first two settle it. */
export function findArranged(terms: readonly number[], [first, second]: readonly number[]): number {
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
  const at = findArranged(terms, cards);
  if (terms[at - 1] === roll) return 'before';
  return terms[at + cards.length] === roll ? 'after' : null;
}
