import { plural, selectOrdinal, t } from '@lingui/core/macro';
import { perLanguage } from './language';

const allOf = perLanguage((locale) => new Intl.ListFormat(locale, { type: 'conjunction' }));
const anyOf = perLanguage((locale) => new Intl.ListFormat(locale, { type: 'disjunction' }));
const numbers = perLanguage((locale) => new Intl.NumberFormat(locale, { maximumFractionDigits: 4 }));
const shares = perLanguage((locale) => new Intl.NumberFormat(locale, { style: 'percent' }));
const alphabet = perLanguage((locale) => new Intl.Collator(locale));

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

/** A number or a sum as far as it has been typed, with the reader's decimal sign and a true minus. */
export function formatTyped(text: string): string {
  return text.replaceAll('-', '−').replaceAll('.', () => formatNumber(0.5).replace(/\p{N}/gu, ''));
}

export function percent(share: number): string {
  return shares().format(share);
}

/** For sorting names and titles. */
export function alphabetical(one: string, other: string): number {
  return alphabet().compare(one, other);
}

/** A count that stands alone. Inside a sentence, the plural belongs to the sentence's own message. */
export function matchCount(matches: number): string {
  return plural(matches, { one: '# match', other: '# matches' });
}

/** As `matchCount`. */
export function playerCount(players: number): string {
  return plural(players, { one: '# player', other: '# players' });
}

/** What a match is called on screen. One kept on a score sheet that nobody named has an empty title. */
export function titleText(title: string): string {
  return title || t`Score sheet`;
}

export function ordinal(place: number): string {
  return selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' });
}

/** "Scrummy · to 200", without the parts that are empty. Each part must stand on its own. */
export function dotted(...parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Keeps a right-to-left name from reordering the sentence around it. Other names are left as they are. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u202a-\u202e]/.test(name) ? `\u2068${name}\u2069` : name;
}
