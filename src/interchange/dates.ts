import { range } from '../engine/lists';
import { onFirstUse } from '../engine/memoize';

export type DateOrder = 'dmy' | 'mdy';

export interface WallTime {
  readonly date: string;
  readonly time?: string;
}

/** What a written date means in each order; null where there is no such day. */
export interface Readings extends Readonly<Record<DateOrder, string | null>> {
  readonly time?: string;
  /** It was not written as a day. */
  readonly assumed?: 'date-as-number' | 'year-alone' | 'month-alone';
  /** Only for a date like `26-12-18`: what it means if its year comes first. */
  readonly ymd?: string | null;
}

const TIME =
  /(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(?:z|utc|gmt)?(?:[+-]\d\d?:?(?:\d\d)?)?$/;
/** Tuesday in French and Spanish begins as March does, so it counts only before a day and a month. */
const WEEKDAY =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|mer|mie|jeu|jue|ven|vie|sa[mb]|di[me]|do[mn]|mit|fre|son)[a-z]*|mo|di|mi|do|fr|sa|so|mar(?:di|tes)?(?=\.?,? \d\d?(?:[-/.]\d|(?:er)? (?:de )?[a-z]{3})))\.?,? /;
const YEAR_FIRST = /^(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)\.?$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\.?$/;
const SHORT_ENDS = /^(\d\d)[-/] ?(\d\d?|\p{L}+)[-/] ?(\d\d)$/u;
const DAY_MONTH =
  /^(?<day>\d\d?)(?:st|nd|rd|th|er(?= ))?[-/. ]*(?:of |de )?(?<month>\p{L}+)[-/., ]*(?:de )?(?<year>\d{4}|\d\d)$/u;
const MONTH_DAY = /^(?<month>\p{L}+)[-/. ]*(?<day>\d\d?)(?:st|nd|rd|th)?[-/., ]+(?<year>\d{4}|\d\d)$/u;
const YEAR_ALONE = /^((?:19|20)\d\d)(?:[.,]0+)?$/;
const MONTH_YEAR = /^(?<month>\p{L}+|\d\d?)[-/., ]+(?:de )?(?<year>\d{4})$/u;
const YEAR_MONTH = /^(?<year>\d{4})[-/](?<month>\d\d?)$/;
const MONTH_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'sv'];
/** Spreadsheets count days from 30 December 1899. */
const DAY_ZERO = -25_569 * 86_400_000;

/** In lower case and without accents, which people often leave out. */
const plainLetters = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

const monthNames = onFirstUse(() =>
  MONTH_LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return range(12).map((month) => plainLetters(format.format(Date.UTC(2000, month))));
  }),
);

/** A word that begins the name of exactly one month; 0 for any other. */
function monthNumber(written: string): number {
  // German spreadsheets write March as “Mrz”.
  const word = written.replace(/^(mrz|maerz)$/, 'marz');
  const months = new Set(monthNames().flatMap((names) => range(12).filter((month) => names[month]?.startsWith(word))));
  const [month] = months;
  return month !== undefined && months.size === 1 && word.length >= 3 ? month + 1 : 0;
}

function isoDate(writtenYear: string | undefined, month: number, day: number): string | null {
  const short = Number(writtenYear);
  const year = writtenYear?.length === 2 ? short + (short < 70 ? 2000 : 1900) : short;
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year >= 1900 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : null;
}

function readYearFirst(text: string): Readings['ymd'] {
  const [, year, month, day] = SHORT_ENDS.exec(text) ?? [];
  return month === undefined ? undefined : isoDate(year, Number(month) || monthNumber(month), Number(day));
}

function readDay(text: string): Readings {
  const ymd = readYearFirst(text);
  const only = (date: string | null): Readings => ({ dmy: date, mdy: date, ymd });
  const [year, month, day] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (year) return only(isoDate(year, Number(month), Number(day)));
  const [, first, mark, second, last] = YEAR_LAST.exec(text) ?? [];
  if (mark) {
    const dmy = isoDate(last, Number(second), Number(first));
    return mark === '.' ? only(dmy) : { dmy, mdy: isoDate(last, Number(first), Number(second)), ymd };
  }
  const named = (DAY_MONTH.exec(text) ?? MONTH_DAY.exec(text))?.groups;
  if (named?.month) return only(isoDate(named.year, monthNumber(named.month), Number(named.day)));
  const [, yearAlone] = YEAR_ALONE.exec(text) ?? [];
  if (yearAlone) return { ...only(isoDate(yearAlone, 1, 1)), assumed: 'year-alone' };
  const dayless = (MONTH_YEAR.exec(text) ?? YEAR_MONTH.exec(text))?.groups;
  if (dayless?.month) {
    return {
      ...only(isoDate(dayless.year, Number(dayless.month) || monthNumber(dayless.month), 1)),
      assumed: 'month-alone',
    };
  }
  if (!/^[3-6]\d{4}([.,]\d+)?$/.test(text)) return only(null);
  const moment = new Date(DAY_ZERO + Math.round(Number(text.replace(',', '.')) * 86_400) * 1000).toISOString();
  const time = moment.slice(11, 19);
  return { ...only(moment.slice(0, 10)), assumed: 'date-as-number', time: time === '00:00:00' ? undefined : time };
}

/** A zone after the time is left aside: the day stays as it was written. */
export function readingsOf(written: string): Readings {
  const text = plainLetters(written.slice(0, 80)).replace(/\s+/g, ' ').trim().replace(WEEKDAY, '');
  const [clock, hours, minutes = '00', seconds = '00', half] = TIME.exec(text) ?? [];
  if (!clock) return readDay(text);
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return { dmy: null, mdy: null };
  const time = `${String(hour).padStart(2, '0')}:${minutes}:${seconds}`;
  // Programs write midnight for a date that has no time of day.
  return { ...readDay(text.slice(0, -clock.length)), time: time === '00:00:00' ? undefined : time };
}

export function isDate(text: string): boolean {
  const { dmy, mdy } = readingsOf(text);
  return dmy !== null || mdy !== null;
}

/** A date that could not as well be a score. */
export function isCalendarDate(text: string): boolean {
  return !/^\d*[.,]?\d*$/.test(text.slice(0, 80)) && isDate(text);
}
