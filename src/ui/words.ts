import { onFirstUse } from './on-first-use';

const allOf = onFirstUse(() => new Intl.ListFormat('en-GB', { type: 'conjunction' }));
const anyOf = onFirstUse(() => new Intl.ListFormat('en-GB', { type: 'disjunction' }));
const plurals = onFirstUse(() => new Intl.PluralRules('en-GB'));
const ordinals = onFirstUse(() => new Intl.PluralRules('en-GB', { type: 'ordinal' }));
const numbers = onFirstUse(() => new Intl.NumberFormat('en-GB', { maximumFractionDigits: 4 }));
const shares = onFirstUse(() => new Intl.NumberFormat('en-GB', { style: 'percent' }));
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "Ada, Ben and Cleo" */
export function listOf(items: readonly string[]): string {
  return allOf().format(items);
}

/** "3, 7 or 8" */
export function choiceOf(items: readonly string[]): string {
  return anyOf().format(items);
}

export function formatNumber(number: number): string {
  return numbers().format(number);
}

/** "1 card", "2 cards" */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${plurals().select(count) === 'one' ? one : many}`;
}

/** A card or a roll, up to 20: "a 7", "an 8" */
export function aNumber(number: number): string {
  return `${[8, 11, 18].includes(number) ? 'an' : 'a'} ${number}`;
}

export function matchCount(count: number): string {
  return countOf(count, 'match', 'matches');
}

export function percent(share: number): string {
  return shares().format(share);
}

/** "Scrummy · to 200", without the parts that are empty. */
export function dotted(...parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ordinals().select(place)] ?? 'th'}`;
}

/** Keeps a right-to-left name from reordering the sentence around it. Other names are left as they are. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u202a-\u202e]/.test(name) ? `\u2068${name}\u2069` : name;
}
