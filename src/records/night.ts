const NIGHT_ENDS_AT_HOUR = 5;

/** The game night, as `YYYY-MM-DD`, that a moment belongs to by the local wall clock. */
export function nightOf(time: number): string {
  const local = new Date(time);
  const day = local.getDate() - (local.getHours() < NIGHT_ENDS_AT_HOUR ? 1 : 0);
  return new Date(Date.UTC(local.getFullYear(), local.getMonth(), day)).toISOString().slice(0, 10);
}
