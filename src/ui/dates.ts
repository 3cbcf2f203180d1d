import { SOURCE_LANGUAGE } from '../platform/languages';
import { languageInUse, perLanguage } from './language';

/** Formats a night, given as `YYYY-MM-DD`. */
export function dayFormat(options: Intl.DateTimeFormatOptions): (night: string) => string {
  const format = perLanguage((locale) => new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' }));
  return (night) => {
    const time = Date.parse(`${night}T00:00:00Z`);
    if (Number.isNaN(time)) return night;
    const text = format().format(time);
    // Browsers differ on whether a comma follows the weekday in British English.
    return languageInUse() === SOURCE_LANGUAGE ? text.replace(/^(\D+),/, '$1') : text;
  };
}

/** "18 Dec 2026" */
export const shortDate = dayFormat({ day: 'numeric', month: 'short', year: 'numeric' });

const dateTimes = perLanguage((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }));

export function dateAndTime(at: number): string {
  return dateTimes().format(at);
}
