import { range } from '../../../engine/lists';
import { HIGHEST_CARD, SMALLEST_MELD, without } from './cards';
import { candidates } from './in-hand';
import { arrangementsOf, type Meld, meldAs, meldOn } from './melds';
import { PATTERNS, TIERS } from './patterns';

/** Why some cards are no meld on a roll. */
export type NotAMeld =
  | { readonly reason: 'too-few' | 'no-pattern' | 'set-of-zeros' }
  | {
      readonly reason: 'set-of-another' | 'roll-in-middle' | 'roll-elsewhere';
      /** What the cards would be, and on which rolls. */
      readonly meld: Meld;
      readonly rolls: readonly number[];
    };

export function whyNot(roll: number, cards: readonly number[], highestRoll = HIGHEST_CARD): NotAMeld {
  if (cards.length < SMALLEST_MELD) return { reason: 'too-few' };
  if (cards.every((card) => card === 0)) return { reason: 'set-of-zeros' };
  const byPattern = PATTERNS.map((pattern) => arrangementsOf(pattern, cards)).filter(({ length }) => length > 0);
  const elsewhere = range(highestRoll + 1).flatMap((other) =>
    byPattern.flatMap((arrangements) => meldOn(other, arrangements) ?? []).map((meld) => ({ other, meld })),
  );
  const [bestKnown] = elsewhere.toSorted((a, b) => tierIndex(a.meld) - tierIndex(b.meld));
  if (!bestKnown) return { reason: 'no-pattern' };
  const { meld } = bestKnown;
  const rolls = elsewhere.filter((each) => each.meld.pattern === meld.pattern).map(({ other }) => other);
  if (meld.pattern === 'set') return { reason: 'set-of-another', meld, rolls };
  return { reason: cards.includes(roll) ? 'roll-in-middle' : 'roll-elsewhere', meld, rolls };
}

/** A meld that would work, and the change that leads to it. */
export interface MeldFix {
  readonly meld: Meld;
  readonly add: readonly number[];
  readonly drop: readonly number[];
}

/**
 * The meld from `available` that is fewest changes away, a swap counting as one; among those, the best-known.
 * Null if no meld on this roll keeps any of the cards.
 */
export function nearestMeld(roll: number, cards: readonly number[], available: readonly number[]): MeldFix | null {
  const longest = Math.max(SMALLEST_MELD, cards.length + 2);
  const nearestFirst = PATTERNS.flatMap((pattern) =>
    candidates(pattern.shape, roll, available, longest).map((combination) => {
      const dropped = without(cards, combination).length;
      const added = combination.length - (cards.length - dropped);
      return { pattern, combination, dropped, changes: Math.max(added, dropped), moved: added + dropped };
    }),
  )
    .filter(({ dropped }) => dropped < cards.length)
    .sort((a, b) => a.changes - b.changes || tierIndex(a.pattern) - tierIndex(b.pattern) || a.moved - b.moved);
  // Checking a meld costs more than ranking it, so only the nearest are tried.
  for (const { pattern, combination } of nearestFirst) {
    const meld = meldAs(pattern, roll, combination);
    if (meld) return { meld, add: without(meld.cards, cards), drop: without(cards, meld.cards) };
  }
  return null;
}

function tierIndex({ tier }: Pick<Meld, 'tier'>): number {
  return TIERS.indexOf(tier);
}
