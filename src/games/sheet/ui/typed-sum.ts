import { typeKey } from '../../../ui/typed-number';
import { addPoints } from '../rules/points';

const MOST_CHARACTERS = 200;

/** The text after a key: a digit, `.`, `+` or `-`. A `+` in a box that holds a score adds to that score. */
export function typeSumKey(text: string, key: string, old?: number | null): string {
  if (text.length >= MOST_CHARACTERS) return text;
  if (key === '+' || key === '-') {
    const before = text.replace(/[+-]$/, '');
    if (before || key === '-') return before + key;
    return !text && typeof old === 'number' ? `${old}+` : '';
  }
  const lastTerm = text.search(/[^+-]*$/);
  return text.slice(0, lastTerm) + typeKey(text.slice(lastTerm), key);
}

function termsOf(text: string): number[] {
  return (text.match(/-?\d+\.?\d*/g) ?? []).map(Number);
}

/** What `10+15-5` comes to. Null while no digit is typed: blank is not 0. */
export function typedSum(text: string): number | null {
  const terms = termsOf(text);
  return terms.length > 0 ? addPoints(terms) || 0 : null;
}

export function hasSeveralTerms(text: string): boolean {
  return termsOf(text).length > 1;
}
