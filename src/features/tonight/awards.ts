import { plural, t } from '@lingui/core/macro';
import { type Award, awardForMost } from '../../game-kit/awards';
import { playedMatches } from '../../game-kit/played-matches';
import { findScreens } from '../../games/screens';
import type { CountedMatch } from '../../records/statistics/counted-match';
import { readFacts } from '../../storage/queries';
import type { Store } from '../../storage/store';
import { formatNumber, isolated } from '../../ui/words';
import type { NightSoFar } from './night';

type Name = (player: string) => string;

const SHORTEST_STREAK = 3;
const MOST_AWARDS = 6;

/** The awards that any game can earn. */
export function historyAwards({ firstWins, records, streaks, winTotals, counted }: NightSoFar): Award[] {
  const firstWonAt = (player: string): string =>
    counted.find(({ participants }) => participants.some((own) => own.player === player && own.winner))?.result.title ??
    '';
  const onStreak = winTotals
    .map(({ player }) => [player, streaks.get(player) ?? 0] as const)
    .filter(([, wins]) => wins >= SHORTEST_STREAK);
  return [
    ...records.map(({ players, value, result }) => ({
      title: t`New record`,
      players,
      reason: t`${{ score: formatNumber(value) }} in ${{ game: isolated(result.title) }}`,
    })),
    ...firstWins.map((player) => {
      const game = isolated(firstWonAt(player));
      return { title: t`First win ever`, players: [player], reason: game ? t`Won at ${game}` : t`Won a match` };
    }),
    ...awardForMost(t`Winning streak`, onStreak, (wins) =>
      plural(wins, { one: '# win in a row', other: '# wins in a row' }),
    ),
  ];
}

/** For each game of the night, its own awards. */
export function loadGameAwards(store: Store, counted: readonly CountedMatch[], name: Name): Promise<Award[][]> {
  const games = [...new Set(counted.map(({ result }) => result.game))];
  return Promise.all(
    games.map(async (game) => {
      const screens = await findScreens(game)?.loadMatch();
      return screens?.awards?.(playedMatches(counted, await readFacts(store, game)), name) ?? [];
    }),
  );
}

/** A few awards, taken from each list in turn, so that no one game fills the ceremony. */
export function chooseAwards(lists: readonly (readonly Award[])[]): Award[] {
  return lists
    .flatMap((list) => list.map((award, rank) => ({ award, rank })))
    .sort((one, other) => one.rank - other.rank)
    .slice(0, MOST_AWARDS)
    .map(({ award }) => award);
}
