import { memoized } from '../../../engine/memoize';
import { cardsOf, SMALLEST_MELD, sameCards, without } from './cards';
import { digitCount, readings, startAfterRoll } from './digits';
import { layOff, nextFits } from './lay-off';
import { type Meld, meldAs } from './melds';
import { findPattern, PATTERNS, type Pattern, type Shape, termsThrough } from './patterns';

/** Every meld that some of these cards make on this roll. */
export function meldsInHand(roll: number, hand: readonly number[], longest = hand.length): Meld[] {
  const melds: Meld[] = [];
  const held = bitsOf(hand);
  for (const { pattern, trios } of triosOn(roll)) {
    if (!trios.some((trio) => (trio & held) === trio)) continue;
    for (const cards of distinct(candidates(pattern.shape, roll, hand, longest))) {
      const meld = meldAs(pattern, roll, cards);
      if (meld) melds.push(meld);
    }
  }
  return melds;
}

function bitsOf(cards: readonly number[]): number {
  return cards.reduce((bits, card) => bits | (1 << card), 0);
}

interface PatternTrios {
  readonly pattern: Pattern;
  /** Its three-card melds on one roll, each as a bit set of card numbers. Every longer meld contains one. */
  readonly trios: readonly number[];
}

/** A hand that holds none of a pattern's trios has no meld of it, which saves searching for most patterns. */
const triosOn = memoized((roll: number): readonly PatternTrios[] =>
  PATTERNS.map((pattern) => ({
    pattern,
    trios: candidates(pattern.shape, roll, cardsOf('120-cards'), SMALLEST_MELD).map(bitsOf),
  })),
);

/** Combinations of these cards that may be melds of this shape. Each must still be checked with `meldAs`. */
export function candidates(shape: Shape, roll: number, hand: readonly number[], longest: number): number[][] {
  const found: number[][] = [];
  const walk = (terms: readonly number[], from: number, direction: number): void => {
    const cards: number[] = [];
    for (let at = from; cards.length < longest; at += direction) {
      const card = terms[at];
      if (card === undefined || !hasAnother(hand, cards, card)) return;
      if (cards.push(card) >= SMALLEST_MELD) found.push([...cards]);
    }
  };
  if (shape.kind === 'digits') {
    const start = startAfterRoll(shape.digits, roll);
    const afterRoll = start === null ? [] : readings(shape.digits, start, hand, longest);
    return [...readings(shape.digits, 0, hand, longest), ...afterRoll].filter(({ length }) => length >= SMALLEST_MELD);
  }
  if (shape.kind === 'set') {
    walk(
      hand.filter((card) => card === roll),
      0,
      1,
    );
    return found;
  }
  const terms = termsThrough(shape, roll);
  for (let at = terms.indexOf(roll); at >= 0; at = terms.indexOf(roll, at + 1)) {
    for (const direction of [1, -1]) {
      walk(terms, at, direction);
      walk(terms, at + direction, direction);
    }
  }
  return found;
}

/** Whether the hand has more copies of the card than have been taken from it. */
function hasAnother(hand: readonly number[], taken: readonly number[], card: number): boolean {
  return (taken.includes(card) ? without(hand, taken) : hand).includes(card);
}

/** Every combination of these cards that can be laid off on the meld at once. */
export function layOffsInHand(meld: Meld, hand: readonly number[]): number[][] {
  const fits = nextFits(meld, hand);
  if (fits.length === 0) return [];
  const shape = findPattern(meld.pattern)?.shape;
  // A single card that fits both ends of a constant goes in front, so longer lay-offs at the end are found separately.
  const atEnd =
    shape?.kind === 'digits' ? readings(shape.digits, (meld.start ?? 0) + digitCount(meld.cards), hand) : [];
  const oneByOne = fits.flatMap((fit) => {
    const grown = layOff(meld, fit);
    const onward = grown.ok ? layOffsInHand(grown.value, without(hand, fit)) : [];
    return [fit, ...onward.map((rest) => [...fit, ...rest])];
  });
  return distinct([...oneByOne, ...atEnd]);
}

function distinct(combinations: number[][]): number[][] {
  if (combinations.length < 2) return combinations;
  return combinations.filter(
    (combination, at) => combinations.findIndex((other) => sameCards(combination, other)) === at,
  );
}
