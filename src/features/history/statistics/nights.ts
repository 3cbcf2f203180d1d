import { addToCount } from '../../../engine/lists';
import type { ResultRecord } from '../../../records/schemas';
import type { Contest } from './contest';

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

/** Takes results in their order of play. */
export function nightsOf(results: readonly ResultRecord[]): Night<ResultRecord>[] {
  return byNight(results, ({ night }) => night);
}

export function countedNights(contests: readonly Contest[]): Night<Contest>[] {
  return byNight(contests, ({ result }) => result.night);
}

/** For each player, their wins so far after each batch of matches. The first value is the 0 that all start from. */
export function winsAfter(batches: readonly (readonly Contest[])[], players: readonly string[]): number[][] {
  const wins = new Map<string, number>();
  const series = players.map(() => [0]);
  for (const contests of batches) {
    for (const { entrants } of contests) {
      for (const { player, winner } of entrants) if (winner) addToCount(wins, player);
    }
    for (const [index, player] of players.entries()) series[index]?.push(wins.get(player) ?? 0);
  }
  return series;
}
