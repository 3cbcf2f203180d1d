import { dayFormat } from '../../ui/dates';
import { addDays } from './statistics/days';

/** "Friday 18 December 2026" */
export const fullDate = dayFormat({ weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' });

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
