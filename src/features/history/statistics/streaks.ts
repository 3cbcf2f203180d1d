import type { Contest } from './contest';

/** Runs count a player's own matches: sitting one out breaks nothing. */
export interface Streaks {
  readonly player: string;
  /** Wins in a row up to their latest match. */
  readonly current: number;
  readonly longest: number;
  /** The most matches in a row without a win. */
  readonly drought: number;
}

export function streaksOf(contests: readonly Contest[]): Streaks[] {
  const all = new Map<string, { player: string; current: number; longest: number; drought: number; dry: number }>();
  for (const { entrants } of contests) {
    for (const { player, winner } of entrants) {
      const runs = all.get(player) ?? { player, current: 0, longest: 0, drought: 0, dry: 0 };
      runs.current = winner ? runs.current + 1 : 0;
      runs.dry = winner ? 0 : runs.dry + 1;
      runs.longest = Math.max(runs.longest, runs.current);
      runs.drought = Math.max(runs.drought, runs.dry);
      all.set(player, runs);
    }
  }
  return [...all.values()].map(({ player, current, longest, drought }) => ({ player, current, longest, drought }));
}
