import { range } from '../../../engine/lists';
import { HIGHEST_CARD, SMALLEST_MELD, without } from './cards';
import { candidates } from './in-hand';
import { type Meld, meldAs, meldOn, stretchesOf } from './melds';
import { PATTERNS, TIERS } from './patterns';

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
  const byPattern = PATTERNS.map((pattern) => stretchesOf(pattern, cards)).filter(({ length }) => length > 0);
  const elsewhere = range(highestRoll + 1).flatMap((other) =>
    byPattern.flatMap((stretches) => meldOn(other, stretches) ?? []).map((meld) => ({ other, meld })),
  );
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
  const longest = Math.max(SMALLEST_MELD, cards.length + 2);
  const nearestFirst = PATTERNS.flatMap((pattern) =>
    candidates(pattern.shape, roll, available, longest).map((group) => {
      const dropped = without(cards, group).length;
      const added = group.length - (cards.length - dropped);
      return { pattern, group, dropped, changes: Math.max(added, dropped), moved: added + dropped };
    }),
  )
    .filter(({ dropped }) => dropped < cards.length)
    .sort((a, b) => a.changes - b.changes || obscurity(a.pattern) - obscurity(b.pattern) || a.moved - b.moved);
  // Proving a meld costs more than ranking it, so only the nearest are tried.
  for (const { pattern, group } of nearestFirst) {
    const meld = meldAs(pattern, roll, group);
    if (meld) return { meld, add: without(meld.cards, cards), drop: without(cards, meld.cards) };
  }
  return null;
}

function obscurity({ tier }: Pick<Meld, 'tier'>): number {
  return TIERS.indexOf(tier);
}
