/** Words a night, given as `YYYY-MM-DD`. The format is made on first use, as that is slow enough to delay a paint. */
export function dayFormat(options: Intl.DateTimeFormatOptions): (night: string) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (night) => {
    format ??= new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
    const time = Date.parse(`${night}T00:00:00Z`);
    return Number.isNaN(time) ? night : format.format(time).replace(',', '');
  };
}

/** "18 Dec 2026" */
export const shortDate = dayFormat({ day: 'numeric', month: 'short', year: 'numeric' });

export function dateAndTime(at: number): string {
  return new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' }).format(at);
}
