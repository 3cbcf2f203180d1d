import * as v from 'valibot';
import { fitTeams } from '../../../../engine/teams';
import { tidy } from '../../../../engine/text';
import { titleKey } from '../../../../records/names';
import type { Sitter } from '../../../../records/schemas';
import type { MemoKey, Memos } from '../../../../storage/memos';
import type { Store } from '../../../../storage/store';
import { rememberTitle } from '../../../../storage/titles';
import { type Options, OptionsSchema } from '../../rules/options';

const MOST_REMEMBERED = 12;

/** The games lately played on the score sheet, each as it was last set up, newest first. */
export const RECENT_GAMES: MemoKey<Options[]> = { id: 'sheet-games', schema: v.array(OptionsSchema), fallback: [] };

const TeamSeatSchema = v.object({ player: v.nullable(v.string()), team: v.number() });

/** Who was in which team, seat by seat. */
const LAST_TEAMS: MemoKey<v.InferOutput<typeof TeamSeatSchema>[]> = {
  id: 'sheet-teams',
  schema: v.array(TeamSeatSchema),
  fallback: [],
  perGroup: true,
  withPlayers: (seats, identify) => seats.map(({ player, team }) => ({ player: player && identify(player), team })),
};

/** Everyone stays in the team that they had, wherever they sit. Someone new takes over from whoever had their seat. */
export function lastTeams(memos: Memos, lineup: readonly Sitter[]): number[] {
  const last = memos.get(LAST_TEAMS);
  const isHere = (player: string | null): boolean => player !== null && lineup.some((each) => each.player === player);
  const wanted = lineup.map(({ player }, seat) => {
    const own = last.find((each) => player !== null && each.player === player);
    const replaced = last[seat];
    return own?.team ?? (replaced && !isHere(replaced.player) ? replaced.team : undefined);
  });
  return fitTeams(wanted, lineup.length);
}

export function rememberTeams(memos: Memos, lineup: readonly Sitter[], teams: readonly number[]): void {
  memos.set(
    LAST_TEAMS,
    lineup.map(({ player }, seat) => ({ player, team: teams[seat] ?? 0 })),
  );
}

export function optionsAtStart(options: Options, lineup: readonly Sitter[], { memos }: Store): Options {
  return { ...options, teams: options.kind === 'teams' ? lastTeams(memos, lineup) : [] };
}

/** A title that has been corrected, from `before`, is no longer among the recent ones. */
export function remember(options: Options, lineup: readonly Sitter[], store: Store, before = options): void {
  const { memos } = store;
  const { title: typed, teams, ...howPlayed } = options;
  const title = tidy(typed);
  if (options.kind === 'teams') rememberTeams(memos, lineup, teams);
  if (!title) return;
  rememberTitle(store, { ...howPlayed, name: title });
  const replaced = [title, before.title].map(titleKey);
  const others = memos.get(RECENT_GAMES).filter((game) => !replaced.includes(titleKey(game.title)));
  memos.set(RECENT_GAMES, [{ ...options, title, teams: [] }, ...others].slice(0, MOST_REMEMBERED));
}
