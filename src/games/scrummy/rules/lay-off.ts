import { ok, type Refusal, type Result, refuse, refuseFinally } from '../../../engine/result';
import { containsAll, isCard, without } from './cards';
import { digitCount, fullReadings, readings } from './digits';
import { findOrdered, findUnordered, type Meld } from './melds';
import { findPattern, termsThrough } from './patterns';
import type { LayOffReason } from './reasons';

/** The meld with these cards added, in any order and at either end. It does not count copies of a card. */
export function layOff(meld: Meld, cards: readonly number[]): Result<Meld, Refusal<LayOffReason>> {
  if (cards.length === 0) return refuseFinally('no-cards');
  if (!cards.every(isCard)) return refuseFinally('no-such-card');
  const grown = grow(meld, cards);
  return grown ? ok(grown) : refuse('does-not-fit');
}

function grow(meld: Meld, cards: readonly number[]): Meld | null {
  const shape = findPattern(meld.pattern)?.shape;
  const all = [...meld.cards, ...cards];
  switch (shape?.kind) {
    case 'set':
      return all.every((card) => card === all[0]) ? { ...meld, cards: all } : null;
    case 'arithmetic':
    case 'sequence': {
      const terms = termsThrough(shape, all[0] ?? 0);
      const at = findUnordered(terms, all);
      return at < 0 ? null : { ...meld, cards: terms.slice(at, at + all.length) };
    }
    case 'digits':
      return growDigits(shape.digits, meld, cards);
    case undefined:
      return null;
  }
}

/** Cards that fit at both ends go at the front. */
function growDigits(digits: string, meld: Meld, cards: readonly number[]): Meld | null {
  const { start = 0, ...filled } = meld;
  const end = start + digitCount(meld.cards);
  for (const front of [...fronts(digits, start, cards), []]) {
    const [back] = fullReadings(digits, end, without(cards, front));
    if (back) return { ...(front.length > 0 ? filled : meld), cards: [...front, ...meld.cards, ...back] };
  }
  return null;
}

/** Cards put in front must supply all the missing digits. */
function fronts(digits: string, start: number, cards: readonly number[]): number[][] {
  return readings(digits.slice(0, start), 0, cards).filter((front) => digitCount(front) === start);
}

/** The smallest lay-offs that these cards allow at one end or the other: single cards, or 1 and 4 for a missing 14. */
export function nextFits(meld: Meld, cards: readonly number[]): number[][] {
  const shape = findPattern(meld.pattern)?.shape;
  const { start = 0 } = meld;
  switch (shape?.kind) {
    case 'set':
      return [meld.cards.slice(0, 1)].filter((fit) => containsAll(cards, fit));
    case 'arithmetic':
    case 'sequence': {
      const terms = termsThrough(shape, meld.cards[0] ?? 0);
      const at = findOrdered(terms, meld.cards);
      const ends = at < 0 ? [] : [terms[at - 1] ?? -1, terms[at + meld.cards.length] ?? -1];
      return ends.filter((card) => cards.includes(card)).map((card) => [card]);
    }
    case 'digits': {
      const front = fronts(shape.digits, start, cards);
      const back = readings(shape.digits, start + digitCount(meld.cards), cards, 1);
      return [...front, ...back.filter(([card]) => !front.some((fit) => fit.length === 1 && fit[0] === card))];
    }
    case undefined:
      return [];
  }
}
