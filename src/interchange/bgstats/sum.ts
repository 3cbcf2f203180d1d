import { sum } from '../../engine/lists';

const TERM = /([+-]*)(\d+[.,]?\d*|[.,]\d+)/gy;

/** Adds up a score as BG Stats keeps it, such as `86+84+` or `5+0--0-3`. Null if it is no sum. */
export function addUp(written: string): number | null {
  if (written.length > 1000 || /\d\s+\d/.test(written)) return null;
  const text = written.replace(/\s/g, '').replace(/[−–]/g, '-');
  const terms = [...text.matchAll(TERM)];
  const rest = text.slice(sum(terms.map(([term]) => term.length)));
  if (terms.length === 0 || !/^[+-]*$/.test(rest) || terms.slice(1).some(([, signs]) => !signs)) return null;
  const total = sum(
    terms.map(
      ([, signs = '', digits = '']) => (-1) ** signs.replaceAll('+', '').length * Number(digits.replace(',', '.')),
    ),
  );
  // Rounding takes off the binary dust of 0.1 + 0.2.
  return Number.isFinite(total) ? Number(total.toFixed(9)) + 0 : null;
}
