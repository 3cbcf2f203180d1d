import { nightOf } from '../night';

const DAY_MS = 86_400_000;

// A night is a day on the wall calendar. All arithmetic on it is done in UTC, where no clock ever changes.

export function dateOf(night: string): Date {
  return new Date(`${night}T00:00:00Z`);
}

export function dayOf(date: Date): string {
  return date.toISOString().slice(0, 10);
}

export function addDays(night: string, days: number): string {
  return dayOf(new Date(dateOf(night).getTime() + days * DAY_MS));
}

/** Monday is 0, whatever the language. */
export function weekdayOf(night: string): number {
  return (dateOf(night).getUTCDay() + 6) % 7;
}

export function isDay(text: string): boolean {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(dateOf(text).getTime()) && addDays(text, 0) === text;
}

/** The moment in another night at which the local wall clock reads as it did at `time`. */
export function sameTimeOn(night: string, time: number): number {
  const clock = new Date(time);
  const on = (day: string): number => {
    const moved = new Date(`${day}T12:00:00`);
    return moved.setHours(clock.getHours(), clock.getMinutes(), clock.getSeconds(), clock.getMilliseconds());
  };
  return nightOf(on(night)) === night ? on(night) : on(addDays(night, 1));
}
