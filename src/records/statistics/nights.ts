import { compareText } from '../order';
import type { NightRecord, ResultRecord } from '../schemas';
import type { CountedMatch } from './counted-match';

export interface Night<T> {
  readonly night: string;
  readonly matches: readonly T[];
}

function byNight<T>(items: readonly T[], nightOf: (item: T) => string): Night<T>[] {
  const nights: { night: string; matches: T[] }[] = [];
  for (const item of items) {
    const night = nightOf(item);
    const last = nights.at(-1);
    if (last?.night === night) last.matches.push(item);
    else nights.push({ night, matches: [item] });
  }
  return nights;
}

/** The nights of these results, which are in their order of play, and the `named` nights, even those with no match. */
export function listedNights<T extends ResultRecord>(results: readonly T[], named: readonly NightRecord[]): Night<T>[] {
  const played = byNight(results, ({ night }) => night);
  const dates = new Set(played.map(({ night }) => night));
  const empty = named.filter(({ id }) => !dates.has(id)).map(({ id }) => ({ night: id, matches: [] }));
  return empty.length === 0 ? played : [...played, ...empty].sort((one, other) => compareText(one.night, other.night));
}

export function countedNights(counted: readonly CountedMatch[]): Night<CountedMatch>[] {
  return byNight(counted, ({ result }) => result.night);
}

/** A night's matches with their times handed out again, so that they are in this order of play. */
export function retimed<T extends ResultRecord>(wanted: readonly T[]): T[] {
  const times = wanted.map(({ at }) => at).sort((one, other) => one - other);
  let latest = Number.NEGATIVE_INFINITY;
  return wanted.map((result, index) => {
    latest = Math.max(times[index] ?? 0, latest + 1);
    return { ...result, at: latest };
  });
}
