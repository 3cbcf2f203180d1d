import { addDays, dateOf } from './statistics/days';

/** Made on first use: setting up a date format is slow enough to show on the way to the first paint. */
function dayFormat(options: Intl.DateTimeFormatOptions): (night: string) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (night) => {
    format ??= new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
    const date = dateOf(night);
    return Number.isNaN(date.getTime()) ? night : format.format(date).replace(',', '');
  };
}

/** "Friday 18 December 2026" */
export const fullDate = dayFormat({ weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' });

/** "18 Dec 2026" */
export const shortDate = dayFormat({ day: 'numeric', month: 'short', year: 'numeric' });

export const monthName = dayFormat({ month: 'short' });

const dayAndMonth = dayFormat({ day: 'numeric', month: 'short' });

const weekdayAndDate = dayFormat({ weekday: 'long', day: 'numeric', month: 'long' });

/** "Tonight", "Last night", "Friday 18 December", and the year where it is another. */
export function nightName(night: string, tonight: string): string {
  if (night === tonight) return 'Tonight';
  if (night === addDays(tonight, -1)) return 'Last night';
  return night.slice(0, 4) === tonight.slice(0, 4) ? weekdayAndDate(night) : fullDate(night);
}

/** Axis labels for nights from `first` to `last`: days, months or years, whichever tells them apart. */
export function nightTicks(first: string, last: string): (night: string) => string {
  if (last <= addDays(first, 70)) return dayAndMonth;
  if (last <= addDays(first, 366)) return monthName;
  return last <= addDays(first, 3 * 366)
    ? (night) => `${monthName(night)} ’${night.slice(2, 4)}`
    : (night) => night.slice(0, 4);
}
