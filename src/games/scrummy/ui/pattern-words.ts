import { t } from '@lingui/core/macro';
import { isolated } from '../../../ui/words';
import type { Claim } from '../rules/events';
import { findPattern, type PatternId } from '../rules/patterns';
import type { TableMeld } from '../rules/state';

interface PatternWords {
  /** As a heading or a button: "A run". */
  readonly title: string;
  /** In brackets or in a list, after the cards: "4 5 6 (a run)". */
  readonly name: string;
  /** A whole sentence. */
  readonly meaning: string;
}

const WORDS: Readonly<Record<Exclude<PatternId, `step-${number}`> | 'invented', () => PatternWords>> = {
  set: () => ({
    title: t`A set`,
    name: t({ message: 'a set', context: 'pattern' }),
    meaning: t`Every card equals the roll.`,
  }),
  run: () => ({
    title: t`A run`,
    name: t({ message: 'a run', context: 'pattern' }),
    meaning: t`Each is one more than the last.`,
  }),
  primes: () => ({
    title: t`Primes`,
    name: t({ message: 'primes', context: 'pattern' }),
    meaning: t`Each is divisible only by 1 and itself.`,
  }),
  fibonacci: () => ({
    title: t`Fibonacci`,
    name: t({ message: 'Fibonacci', context: 'pattern' }),
    meaning: t`Each is the sum of the two before.`,
  }),
  squares: () => ({
    title: t`Squares`,
    name: t({ message: 'squares', context: 'pattern' }),
    meaning: t`Each is a number times itself.`,
  }),
  triangular: () => ({
    title: t`Triangular numbers`,
    name: t({ message: 'triangular numbers', context: 'pattern' }),
    meaning: t`Add 1, then 2, then 3, and so on.`,
  }),
  'powers-of-2': () => ({
    title: t`Powers of 2`,
    name: t({ message: 'powers of 2', context: 'pattern' }),
    meaning: t`Each is twice the last.`,
  }),
  pi: () => ({
    title: t`Pi`,
    name: t({ message: 'pi', context: 'pattern' }),
    meaning: t`A circle’s circumference divided by its diameter.`,
  }),
  e: () => ({
    title: t`The number e`,
    name: t({ message: 'e', context: 'pattern' }),
    meaning: t`The base of natural logarithms.`,
  }),
  composites: () => ({
    title: t`Composites`,
    name: t({ message: 'composites', context: 'pattern' }),
    meaning: t`Each is the product of two smaller numbers.`,
  }),
  lucas: () => ({
    title: t`Lucas numbers`,
    name: t({ message: 'Lucas numbers', context: 'pattern' }),
    meaning: t`Like Fibonacci, but starting from 2 and 1.`,
  }),
  pell: () => ({
    title: t`Pell numbers`,
    name: t({ message: 'Pell numbers', context: 'pattern' }),
    meaning: t`Each is twice the last plus the one before.`,
  }),
  tribonacci: () => ({
    title: t`Tribonacci`,
    name: t({ message: 'tribonacci', context: 'pattern' }),
    meaning: t`Each is the sum of the three before.`,
  }),
  catalan: () => ({
    title: t`Catalan numbers`,
    name: t({ message: 'Catalan numbers', context: 'pattern' }),
    meaning: t`The number of ways to cut a polygon into triangles.`,
  }),
  pronic: () => ({
    title: t`Pronic numbers`,
    name: t({ message: 'pronic numbers', context: 'pattern' }),
    meaning: t`Each is a number times the next number.`,
  }),
  pentagonal: () => ({
    title: t`Pentagonal numbers`,
    name: t({ message: 'pentagonal numbers', context: 'pattern' }),
    meaning: t`The number of dots in ever larger pentagons.`,
  }),
  tetrahedral: () => ({
    title: t`Tetrahedral numbers`,
    name: t({ message: 'tetrahedral numbers', context: 'pattern' }),
    meaning: t`The number of balls in ever larger three-sided pyramids.`,
  }),
  'lazy-caterer': () => ({
    title: t`The lazy caterer`,
    name: t({ message: 'the lazy caterer', context: 'pattern' }),
    meaning: t`The most pieces of pancake that 0, 1, 2 or more straight cuts can make.`,
  }),
  'powers-of-3': () => ({
    title: t`Powers of 3`,
    name: t({ message: 'powers of 3', context: 'pattern' }),
    meaning: t`Each is three times the last.`,
  }),
  happy: () => ({
    title: t`Happy numbers`,
    name: t({ message: 'happy numbers', context: 'pattern' }),
    meaning: t`Adding their squared digits again and again leads to 1.`,
  }),
  lucky: () => ({
    title: t`Lucky numbers`,
    name: t({ message: 'lucky numbers', context: 'pattern' }),
    meaning: t`What is left after crossing out every 2nd number, then every 3rd, then every 7th, and so on.`,
  }),
  phi: () => ({
    title: t`The golden ratio`,
    name: t({ message: 'the golden ratio', context: 'pattern' }),
    meaning: t`Phi, the number that is 1 less than its own square.`,
  }),
  'root-2': () => ({
    title: t`The square root of 2`,
    name: t({ message: 'the square root of 2', context: 'pattern' }),
    meaning: t`The diagonal of a square whose sides are 1.`,
  }),
  tau: () => ({ title: t`Tau`, name: t({ message: 'tau', context: 'pattern' }), meaning: t`Twice pi.` }),
  invented: () => ({
    title: t`Invented`,
    name: t({ message: 'invented', context: 'pattern' }),
    meaning: t`A player made it up.`,
  }),
};

/** An id that this version does not know, from a stored result, is shown as it is. */
export function patternWords(id: string): PatternWords {
  const named = Object.entries(WORDS).find(([key]) => key === id)?.[1];
  if (named) return named();
  const shape = findPattern(id)?.shape;
  if (shape?.kind !== 'arithmetic') return { title: id, name: id, meaning: '' };
  const { difference } = shape;
  return {
    title: t`Steps of ${difference}`,
    name: t({ message: `steps of ${difference}`, context: 'pattern' }),
    meaning: t`Each is ${difference} more than the last.`,
  };
}

/** A pattern's terms, or its first digits. Sets and arithmetic patterns have none to list. */
export function patternTerms(id: string, digits = 12): string | null {
  const shape = findPattern(id)?.shape;
  if (shape?.kind === 'digits') return `${shape.digits[0]}.${shape.digits.slice(1, digits)}…`;
  return shape?.kind === 'sequence' ? shape.terms.join(' ') : null;
}

/** The pattern's name, or the name that its inventor typed. */
/** What a meld on the table is called. */
export function meldName({ meld, meldRemoved }: TableMeld): string {
  return meldRemoved ? t`laid off on a meld that was struck out` : claimName(meld);
}

export function claimName(claim: Claim): string {
  if (claim.pattern !== 'invented') return patternWords(claim.pattern).name;
  return claim.name ? t`“${{ name: isolated(claim.name) }}”` : t`allowed by the table`;
}
