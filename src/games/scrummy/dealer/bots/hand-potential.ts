import { sum } from '../../../../engine/lists';
import { memoized } from '../../../../engine/memoize';
import { cardsOf, type DeckKind, HIGHEST_CARD, highestCard, SMALLEST_MELD } from '../../rules/cards';
import { meldsInHand } from '../../rules/in-hand';

const NUMBERS = HIGHEST_CARD + 1;

/** Any meld brings the hand nearer to a refill, so it is worth this much beyond its points. */
const MELD_BONUS = 10;

/** The points that two or three numbers held together can be expected to meld. See `indexOf`. */
export interface PotentialTables {
  readonly pairs: Float64Array;
  readonly trios: Float64Array;
}

/** How many draws a pair is given to find its third card. */
const DRAWS_AHEAD = 2.5;

/** A pair's index in its table, lowest number first. A trio's is `indexOf(indexOf(low, middle), high)`. */
function indexOf(low: number, high: number): number {
  return low * NUMBERS + high;
}

/** By roll: every three cards of the deck that are a meld on it, lowest first. */
export const triosByRoll = memoized((deck: DeckKind) =>
  memoized((roll: number) =>
    meldsInHand(roll, cardsOf(deck), SMALLEST_MELD).map(({ cards }) => cards.toSorted(ascending)),
  ),
);

/** For three cards: the rolls on which they are a meld, as a bit set, and their points times the chance of such a roll. */
const triosOf = memoized((deck: DeckKind): { rolls: Int32Array; worths: Float64Array } => {
  const sides = highestCard(deck);
  const rolls = new Int32Array(NUMBERS ** 3);
  const worths = new Float64Array(NUMBERS ** 3);
  for (let roll = 1; roll <= sides; roll++) {
    const melds = triosByRoll(deck)(roll);
    for (const [at, cards] of new Map(melds.map((each) => [each.reduce(indexOf), each]))) {
      rolls[at] = (rolls[at] ?? 0) | (1 << roll);
      worths[at] = (worths[at] ?? 0) + (sum(cards) + MELD_BONUS) / sides;
    }
  }
  return { rolls, worths };
});

/** The rolls on which three cards are a meld, as a bit set. */
export function rollsForTrio(deck: DeckKind, trio: readonly number[]): number {
  return triosOf(deck).rolls[trio.toSorted(ascending).reduce(indexOf)] ?? 0;
}

/** `drawChances` gives, by number, the chance of drawing it. A pair is worth the trios that a draw may make of it. */
export function potentialTables(deck: DeckKind, drawChances: readonly number[]): PotentialTables {
  const trios = triosOf(deck).worths;
  const pairs = new Float64Array(NUMBERS ** 2);
  const add = (low: number, high: number, missing: number, worth: number): void => {
    pairs[indexOf(low, high)] = (pairs[indexOf(low, high)] ?? 0) + DRAWS_AHEAD * worth * (drawChances[missing] ?? 0);
  };
  for (let low = 0; low < NUMBERS; low++) {
    for (let middle = low; middle < NUMBERS; middle++) {
      for (let high = middle; high < NUMBERS; high++) {
        const worth = trios[indexOf(indexOf(low, middle), high)] ?? 0;
        if (worth === 0) continue;
        add(low, middle, high, worth);
        if (middle < high) add(low, high, middle, worth);
        if (low < middle) add(middle, high, low, worth);
      }
    }
  }
  return { pairs, trios };
}

/** The points that a sorted hand can be expected to meld soon. A second copy of a pair or a trio adds nothing. */
export function handPotential({ pairs, trios }: PotentialTables, hand: readonly number[]): number {
  let total = 0;
  for (let one = 0; one < hand.length; one++) {
    if (one > 0 && hand[one] === hand[one - 1]) continue;
    for (let two = one + 1; two < hand.length; two++) {
      if (two > one + 1 && hand[two] === hand[two - 1]) continue;
      const pair = indexOf(hand[one] ?? 0, hand[two] ?? 0);
      total += pairs[pair] ?? 0;
      for (let three = two + 1; three < hand.length; three++) {
        if (three === two + 1 || hand[three] !== hand[three - 1]) total += trios[indexOf(pair, hand[three] ?? 0)] ?? 0;
      }
    }
  }
  return total;
}

export function ascending(a: number, b: number): number {
  return a - b;
}
