import type { CountedMatch } from './counted-match';

/** Only a player's own matches count: sitting one out does not end a streak. */
export interface Streaks {
  readonly player: string;
  /** Wins in a row up to their latest match. */
  readonly current: number;
  readonly longest: number;
  /** The most matches in a row without a win. */
  readonly longestWait: number;
}

export function streaksOf(counted: readonly CountedMatch[]): Streaks[] {
  const all = new Map<
    string,
    { player: string; current: number; longest: number; longestWait: number; waiting: number }
  >();
  for (const { participants } of counted) {
    for (const { player, winner } of participants) {
      const own = all.get(player) ?? { player, current: 0, longest: 0, longestWait: 0, waiting: 0 };
      own.current = winner ? own.current + 1 : 0;
      own.waiting = winner ? 0 : own.waiting + 1;
      own.longest = Math.max(own.longest, own.current);
      own.longestWait = Math.max(own.longestWait, own.waiting);
      all.set(player, own);
    }
  }
  return [...all.values()].map(({ player, current, longest, longestWait }) => ({
    player,
    current,
    longest,
    longestWait,
  }));
}
