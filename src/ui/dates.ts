import { perLanguage } from './language';

/** Formats a night, given as `YYYY-MM-DD`. */
export function dayFormat(options: Intl.DateTimeFormatOptions): (night: string) => string {
  const format = perLanguage((locale) => new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' }));
  return (night) => {
    const time = Date.parse(`${night}T00:00:00Z`);
    if (Number.isNaN(time)) return night;
    // Browsers differ on whether a comma follows the weekday.
    return format()
      .format(time)
      .replace(/^(\D+),/, '$1');
  };
}

/** "18 Dec 2026" */
export const shortDate = dayFormat({ day: 'numeric', month: 'short', year: 'numeric' });

const dateTimes = perLanguage((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }));

export function dateAndTime(at: number): string {
  return dateTimes().format(at);
}
