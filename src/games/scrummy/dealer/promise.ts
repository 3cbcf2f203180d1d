import { range, sum } from '../../../engine/lists';
import { cardsOf, type Deck, HIGHEST_CARD, highestCard, SMALLEST_MELD } from '../rules/cards';
import { meldsInHand } from '../rules/in-hand';

const NUMBERS = HIGHEST_CARD + 1;

/** Any meld thins the hand towards a refill, so it is worth this much beyond its points. */
const MELD_BONUS = 10;

/** What two or three numbers held together are worth, in points that they may meld. Looked up lowest first. */
export interface Promises {
  readonly pairs: Float64Array;
  readonly trios: Float64Array;
}

/** How many draws a pair is given to find its third card. */
const DRAWS_AHEAD = 2.5;

const TRIOS = new Map<Deck, Float64Array>();

function pairAt(low: number, high: number): number {
  return low * NUMBERS + high;
}

/** For three cards: their points, times the chance of a roll on which they are a meld. */
function triosOf(deck: Deck): Float64Array {
  const known = TRIOS.get(deck);
  if (known) return known;
  const sides = highestCard(deck);
  const trios = new Float64Array(NUMBERS ** 3);
  for (const roll of range(sides)) {
    const melds = meldsInHand(roll + 1, cardsOf(deck), SMALLEST_MELD).map(({ cards }) => cards.toSorted(ascending));
    for (const [at, cards] of new Map(melds.map((each) => [each.reduce(pairAt), each]))) {
      trios[at] = (trios[at] ?? 0) + (sum(cards) + MELD_BONUS) / sides;
    }
  }
  TRIOS.set(deck, trios);
  return trios;
}

/** `chances` gives, by number, the chance of drawing it. A pair is worth the trios that a draw may make of it. */
export function promisesOf(deck: Deck, chances: readonly number[]): Promises {
  const trios = triosOf(deck);
  const pairs = new Float64Array(NUMBERS ** 2);
  const add = (low: number, high: number, missing: number, worth: number): void => {
    pairs[pairAt(low, high)] = (pairs[pairAt(low, high)] ?? 0) + DRAWS_AHEAD * worth * (chances[missing] ?? 0);
  };
  for (let low = 0; low < NUMBERS; low++) {
    for (let middle = low; middle < NUMBERS; middle++) {
      for (let high = middle; high < NUMBERS; high++) {
        const worth = trios[pairAt(pairAt(low, middle), high)] ?? 0;
        if (worth === 0) continue;
        add(low, middle, high, worth);
        if (middle < high) add(low, high, middle, worth);
        if (low < middle) add(middle, high, low, worth);
      }
    }
  }
  return { pairs, trios };
}

/** What a hand, lowest card first, may meld soon. A second copy of a pair or a trio adds nothing. */
export function promiseOf({ pairs, trios }: Promises, hand: readonly number[]): number {
  let total = 0;
  for (let one = 0; one < hand.length; one++) {
    if (one > 0 && hand[one] === hand[one - 1]) continue;
    for (let two = one + 1; two < hand.length; two++) {
      if (two > one + 1 && hand[two] === hand[two - 1]) continue;
      const pair = pairAt(hand[one] ?? 0, hand[two] ?? 0);
      total += pairs[pair] ?? 0;
      for (let three = two + 1; three < hand.length; three++) {
        if (three === two + 1 || hand[three] !== hand[three - 1]) total += trios[pairAt(pair, hand[three] ?? 0)] ?? 0;
      }
    }
  }
  return total;
}

export function ascending(a: number, b: number): number {
  return a - b;
}
