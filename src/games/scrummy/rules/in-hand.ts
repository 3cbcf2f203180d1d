import { cardsOf, SMALLEST_MELD, sameCards, without } from './cards';
import { digitCount, readings, startAfterRoll } from './digits';
import { layOff, nextFits } from './lay-off';
import { type Meld, meldAs } from './melds';
import { findPattern, PATTERNS, type Pattern, type Shape, termsThrough } from './patterns';

/** Every meld that some of these cards make on this roll. */
export function meldsInHand(roll: number, hand: readonly number[], longest = hand.length): Meld[] {
  const melds: Meld[] = [];
  const held = bitsOf(hand);
  for (const { pattern, seeds } of seedsOn(roll)) {
    if (!seeds.some((seed) => (seed & held) === seed)) continue;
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

interface Seeded {
  readonly pattern: Pattern;
  /** The three cards that each of its melds grows from, as bits. */
  readonly seeds: readonly number[];
}

const SEEDS = new Map<number, readonly Seeded[]>();

/** Most hands hold no seed of most patterns, and are spared the search. */
function seedsOn(roll: number): readonly Seeded[] {
  const seeded =
    SEEDS.get(roll) ??
    PATTERNS.map((pattern) => ({
      pattern,
      seeds: candidates(pattern.shape, roll, cardsOf('120-cards'), SMALLEST_MELD).map(bitsOf),
    }));
  SEEDS.set(roll, seeded);
  return seeded;
}

/** Groups of these cards that may be melds of this shape. It only narrows the search: `meldAs` has the last word. */
export function candidates(shape: Shape, roll: number, hand: readonly number[], longest: number): number[][] {
  const found: number[][] = [];
  const walk = (terms: readonly number[], from: number, direction: number): void => {
    const cards: number[] = [];
    for (let at = from; cards.length < longest; at += direction) {
      const card = terms[at];
      if (card === undefined || !holdsAnother(hand, cards, card)) return;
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
function holdsAnother(hand: readonly number[], taken: readonly number[], card: number): boolean {
  return (taken.includes(card) ? without(hand, taken) : hand).includes(card);
}

/** Every group of these cards that can be laid off on the meld at once. */
export function layOffsInHand(meld: Meld, hand: readonly number[]): number[][] {
  const fits = nextFits(meld, hand);
  if (fits.length === 0) return [];
  const shape = findPattern(meld.pattern)?.shape;
  // One card at a time, a digit meld's front would swallow a card that a longer lay-off needs at the end.
  const atEnd =
    shape?.kind === 'digits' ? readings(shape.digits, (meld.start ?? 0) + digitCount(meld.cards), hand) : [];
  const stepwise = fits.flatMap((fit) => {
    const grown = layOff(meld, fit);
    const onward = grown.ok ? layOffsInHand(grown.value, without(hand, fit)) : [];
    return [fit, ...onward.map((rest) => [...fit, ...rest])];
  });
  return distinct([...stepwise, ...atEnd]);
}

function distinct(groups: number[][]): number[][] {
  if (groups.length < 2) return groups;
  return groups.filter((group, at) => groups.findIndex((other) => sameCards(group, other)) === at);
}
