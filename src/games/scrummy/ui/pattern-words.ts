import { isolated } from '../../../ui/words';
import type { Claim } from '../rules/events';
import { findPattern, type PatternId } from '../rules/patterns';

type Named = Exclude<PatternId, `step-${number}`>;

/** Each pattern's name inside a sentence, and what it is. */
const WORDS: Readonly<Record<Named, readonly [name: string, meaning: string]>> = {
  set: ['a set', 'Every card equals the roll'],
  run: ['a run', 'Each is one more than the last'],
  primes: ['primes', 'Divisible only by 1 and themselves'],
  fibonacci: ['Fibonacci', 'Each is the sum of the two before'],
  squares: ['squares', 'A number times itself'],
  triangular: ['triangular numbers', 'Add 1, then 2, then 3, and so on'],
  'powers-of-2': ['powers of 2', 'Each is twice the last'],
  pi: ['pi', 'A circle’s way round over its way across'],
  e: ['e', 'The base of natural logarithms'],
  composites: ['composites', 'Products of two smaller numbers'],
  lucas: ['Lucas numbers', 'Like Fibonacci, but from 2 and 1'],
  pell: ['Pell numbers', 'Twice the last plus the one before'],
  tribonacci: ['tribonacci', 'Each is the sum of the three before'],
  catalan: ['Catalan numbers', 'The ways to cut a polygon into triangles'],
  pronic: ['pronic numbers', 'A number times the next'],
  pentagonal: ['pentagonal numbers', 'Dots in ever larger pentagons'],
  tetrahedral: ['tetrahedral numbers', 'Balls in a three-sided pyramid'],
  'lazy-caterer': ['the lazy caterer', 'The most pieces that each cut can leave of a pancake'],
  'powers-of-3': ['powers of 3', 'Each is three times the last'],
  happy: ['happy numbers', 'Adding their squared digits again and again leads to 1'],
  lucky: ['lucky numbers', 'What a sieve leaves that strikes out every 2nd, 3rd, 7th…'],
  phi: ['the golden ratio', 'Phi, which is its own square less 1'],
  'root-2': ['the root of 2', 'The diagonal of a square of side 1'],
  tau: ['tau', 'Twice pi'],
};

function wordsFor(id: string): readonly [name: string, meaning: string] {
  const shape = findPattern(id)?.shape;
  const named = Object.entries(WORDS).find(([key]) => key === id)?.[1];
  if (named) return named;
  return shape?.kind === 'steps' ? [`steps of ${shape.step}`, `Each is ${shape.step} more than the last`] : [id, ''];
}

/** "a run", "steps of 2" */
export function patternName(id: string): string {
  return wordsFor(id)[0];
}

/** The number e keeps its small letter. */
export function patternTitle(id: string): string {
  const name = patternName(id);
  return id === 'e' ? 'The number e' : name.charAt(0).toUpperCase() + name.slice(1);
}

export function patternMeaning(id: string): string {
  return wordsFor(id)[1];
}

/** A pattern's terms, or its first digits. Sets and equal steps have none to list. */
export function patternTerms(id: string, digits = 12): string | null {
  const shape = findPattern(id)?.shape;
  if (shape?.kind === 'digits') return `${shape.digits[0]}.${shape.digits.slice(1, digits)}…`;
  return shape?.kind === 'sequence' ? shape.terms.join(' ') : null;
}

export function claimName(claim: Claim): string {
  if (claim.pattern !== 'invented') return patternName(claim.pattern);
  return claim.name ? `“${isolated(claim.name)}”` : 'allowed by the table';
}
