const LIST = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const CHOICE = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const PLURAL = new Intl.PluralRules('en-GB');
const ORDINAL = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const NUMBER = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 4 });
const PERCENT = new Intl.NumberFormat('en-GB', { style: 'percent' });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "Ada, Ben and Cleo" */
export function listOf(items: readonly string[]): string {
  return LIST.format(items);
}

/** "3, 7 or 8" */
export function choiceOf(items: readonly string[]): string {
  return CHOICE.format(items);
}

export function formatNumber(number: number): string {
  return NUMBER.format(number);
}

/** "1 card", "2 cards" */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${PLURAL.select(count) === 'one' ? one : many}`;
}

export function matchCount(count: number): string {
  return countOf(count, 'match', 'matches');
}

export function percent(share: number): string {
  return PERCENT.format(share);
}

/** "Scrummy · to 200", without the parts that are empty. */
export function dotted(...parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ORDINAL.select(place)] ?? 'th'}`;
}

/** Keeps a right-to-left name from reordering the sentence around it. Other names are left as they are. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u202a-\u202e]/.test(name) ? `\u2068${name}\u2069` : name;
}
