import { range } from '../../../engine/lists';
import { HIGHEST_CARD, SMALLEST_MELD, without } from './cards';
import { meldsInHand } from './in-hand';
import { findMelds, type Meld } from './melds';
import { TIERS } from './patterns';

/** Why some cards are no meld on a roll. */
export type Miss =
  | { readonly reason: 'too-few' | 'no-pattern' | 'set-of-zeros' }
  | {
      readonly reason: 'set-of-another' | 'roll-in-middle' | 'roll-elsewhere';
      /** What the cards would be, and on which rolls. */
      readonly meld: Meld;
      readonly rolls: readonly number[];
    };

export function whyNot(roll: number, cards: readonly number[], highestRoll = HIGHEST_CARD): Miss {
  if (cards.length < SMALLEST_MELD) return { reason: 'too-few' };
  if (cards.every((card) => card === 0)) return { reason: 'set-of-zeros' };
  const elsewhere = range(highestRoll + 1).flatMap((other) => findMelds(other, cards).map((meld) => ({ other, meld })));
  const [plainest] = elsewhere.toSorted((a, b) => obscurity(a.meld) - obscurity(b.meld));
  if (!plainest) return { reason: 'no-pattern' };
  const { meld } = plainest;
  const rolls = elsewhere.filter((each) => each.meld.pattern === meld.pattern).map(({ other }) => other);
  if (meld.pattern === 'set') return { reason: 'set-of-another', meld, rolls };
  return { reason: cards.includes(roll) ? 'roll-in-middle' : 'roll-elsewhere', meld, rolls };
}

/** A meld that would work, and the change that leads to it. */
export interface Fix {
  readonly meld: Meld;
  readonly add: readonly number[];
  readonly drop: readonly number[];
}

/**
 * The meld from `available` that is fewest changes away, a swap counting as one; among those, the plainest.
 * Null if no meld on this roll keeps any of the cards.
 */
export function nearestMeld(roll: number, cards: readonly number[], available: readonly number[]): Fix | null {
  const changes = ({ add, drop }: Fix): number => Math.max(add.length, drop.length);
  const moved = ({ add, drop }: Fix): number => add.length + drop.length;
  const [nearest] = meldsInHand(roll, available, Math.max(SMALLEST_MELD, cards.length + 2))
    .map((meld) => ({ meld, add: without(meld.cards, cards), drop: without(cards, meld.cards) }))
    .filter(({ drop }) => drop.length < cards.length)
    .sort((a, b) => changes(a) - changes(b) || obscurity(a.meld) - obscurity(b.meld) || moved(a) - moved(b));
  return nearest ?? null;
}

function obscurity(meld: Meld): number {
  return TIERS.indexOf(meld.tier);
}
