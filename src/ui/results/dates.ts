import { t } from '@lingui/core/macro';
import { addDays } from '../../records/statistics/days';
import { dayFormat } from '../dates';

/** "Friday 18 December 2026" */
export const fullDate = dayFormat({ weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' });

export const monthName = dayFormat({ month: 'short' });

const yearOf = dayFormat({ year: 'numeric' });

/** `year` is the four digits that a night's date starts with. */
export function yearName(year: string): string {
  return yearOf(`${year}-01-01`);
}

const monthAndYear = dayFormat({ month: 'short', year: 'numeric' });

const dayAndMonth = dayFormat({ day: 'numeric', month: 'short' });

const weekdayAndDate = dayFormat({ weekday: 'long', day: 'numeric', month: 'long' });

/** "Tonight", "Last night", "Friday 18 December", with the year if it is not this one. */
export function nightName(night: string, tonight: string): string {
  if (night === tonight) return t`Tonight`;
  if (night === addDays(tonight, -1)) return t`Last night`;
  return night.slice(0, 4) === tonight.slice(0, 4) ? weekdayAndDate(night) : fullDate(night);
}

/** Axis labels for nights from `first` to `last`: days, months or years, whichever tells them apart. */
export function nightTicks(first: string, last: string): (night: string) => string {
  if (last <= addDays(first, 70)) return dayAndMonth;
  if (last <= addDays(first, 366)) return monthName;
  return last <= addDays(first, 3 * 366) ? monthAndYear : yearOf;
}
