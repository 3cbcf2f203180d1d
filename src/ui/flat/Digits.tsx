import type { JSX } from 'preact';
import { formatNumber } from '../words';

/** Whether a number reads as another one upside down, as 6 and 9, or 18 and 81, do. */
export function needsUnderline(number: number): boolean {
  const digits = String(number);
  if (!/^[01689]+$/.test(digits)) return false;
  const upsideDown = [...digits].reverse().map((digit) => ({ 6: '9', 9: '6' })[digit] ?? digit);
  return upsideDown[0] !== '0' && upsideDown.join('') !== digits;
}

/** The class of a key or a card, which underlines its number where it is laid out for the middle of the table. */
export function underlinedWhenFlat(value: number | string | null): string {
  return value !== null && needsUnderline(Number(value)) ? 'underlined-when-flat' : '';
}

/** A number that may be seen from any side. */
export function Digits({ value }: { readonly value: number }): JSX.Element {
  return <span class={needsUnderline(value) ? 'underlined' : undefined}>{formatNumber(value)}</span>;
}
