import { onFirstUse } from './on-first-use';

/** Words a night, given as `YYYY-MM-DD`. */
export function dayFormat(options: Intl.DateTimeFormatOptions): (night: string) => string {
  const format = onFirstUse(() => new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' }));
  return (night) => {
    const time = Date.parse(`${night}T00:00:00Z`);
    return Number.isNaN(time) ? night : format().format(time).replace(',', '');
  };
}

/** "18 Dec 2026" */
export const shortDate = dayFormat({ day: 'numeric', month: 'short', year: 'numeric' });

export function dateAndTime(at: number): string {
  return new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' }).format(at);
}
