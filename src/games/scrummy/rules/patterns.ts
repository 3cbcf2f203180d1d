import { range } from '../../../engine/lists';
import { HIGHEST_CARD } from './cards';

export const TIERS = ['plain', 'famous', 'obscure'] as const;

export type Tier = (typeof TIERS)[number];

export type Shape =
  | { readonly kind: 'set' }
  | { readonly kind: 'arithmetic'; readonly difference: number }
  | { readonly kind: 'sequence'; readonly terms: readonly number[] }
  | { readonly kind: 'digits'; readonly digits: string };

const arithmetic = (difference: number): Shape => ({ kind: 'arithmetic', difference });
const sequence = (...terms: number[]): Shape => ({ kind: 'sequence', terms });
const constant = (digits: string): Shape => ({ kind: 'digits', digits });

function pattern<Id extends string>(id: Id, tier: Tier, shape: Shape): { id: Id; tier: Tier; shape: Shape } {
  return { id, tier, shape };
}

/** Every pattern that the app knows, the best-known first. The ids are stored with matches. */
export const PATTERNS = [
  pattern('set', 'plain', { kind: 'set' }),
  pattern('run', 'plain', arithmetic(1)),
  ...([2, 3, 4, 5, 6, 7, 8, 9, 10] as const).map((by) => pattern(`step-${by}`, 'famous', arithmetic(by))),
  pattern('primes', 'famous', sequence(2, 3, 5, 7, 11, 13, 17, 19)),
  pattern('fibonacci', 'famous', sequence(0, 1, 1, 2, 3, 5, 8, 13)),
  pattern('squares', 'famous', sequence(0, 1, 4, 9, 16)),
  pattern('triangular', 'famous', sequence(0, 1, 3, 6, 10, 15)),
  pattern('powers-of-2', 'famous', sequence(1, 2, 4, 8, 16)),
  pattern('pi', 'famous', constant('314159265358979323846264338327950288419716939937510582097494')),
  pattern('e', 'famous', constant('271828182845904523536028747135266249775724709369995957496696')),
  pattern('composites', 'obscure', sequence(4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20)),
  pattern('lucas', 'obscure', sequence(2, 1, 3, 4, 7, 11, 18)),
  pattern('pell', 'obscure', sequence(0, 1, 2, 5, 12)),
  pattern('tribonacci', 'obscure', sequence(0, 0, 1, 1, 2, 4, 7, 13)),
  pattern('catalan', 'obscure', sequence(1, 1, 2, 5, 14)),
  pattern('pronic', 'obscure', sequence(0, 2, 6, 12, 20)),
  pattern('pentagonal', 'obscure', sequence(0, 1, 5, 12)),
  pattern('tetrahedral', 'obscure', sequence(0, 1, 4, 10, 20)),
  pattern('lazy-caterer', 'obscure', sequence(1, 2, 4, 7, 11, 16)),
  pattern('powers-of-3', 'obscure', sequence(1, 3, 9)),
  pattern('happy', 'obscure', sequence(1, 7, 10, 13, 19)),
  pattern('lucky', 'obscure', sequence(1, 3, 7, 9, 13, 15)),
  pattern('phi', 'obscure', constant('161803398874989484820458683436563811772030917980576286213544')),
  pattern('root-2', 'obscure', constant('141421356237309504880168872420969807856967187537694807317667')),
  pattern('tau', 'obscure', constant('628318530717958647692528676655900576839433879875021164194988')),
] as const;

export type Pattern = (typeof PATTERNS)[number];

export type PatternId = Pattern['id'];

const BY_ID: ReadonlyMap<string, Pattern> = new Map(PATTERNS.map((each) => [each.id, each]));

export function findPattern(id: string): Pattern | undefined {
  return BY_ID.get(id);
}

/** The terms of each arithmetic pattern: by their difference, then by the lowest term. */
const ARITHMETIC_TERMS = range(11).map((difference) =>
  range(difference).map((lowest) => range(HIGHEST_CARD + 1).filter((card) => card % difference === lowest)),
);

/** A pattern's terms in order. An arithmetic pattern can start anywhere, so `card` says which terms are meant. */
export function termsThrough(
  shape: Extract<Shape, { kind: 'arithmetic' | 'sequence' }>,
  card: number,
): readonly number[] {
  return shape.kind === 'sequence'
    ? shape.terms
    : (ARITHMETIC_TERMS[shape.difference]?.[card % shape.difference] ?? []);
}
