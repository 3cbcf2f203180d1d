import { plural, t } from '@lingui/core/macro';
import { leadersOf, type Wins } from '../records/statistics/win-totals';
import { listOf } from './words';

// The wording about results that Home needs too. The rest is in results/, which has a catalogue of its own.

const MOST_NAMES = 3;

/** Shown for a player who is in a result but not in the list of players. */
export function unknownPlayer(): { readonly name: string } {
  return { name: t`Unknown player` };
}

/** "Ada and Ben", "Ada, Ben and 4 others" */
export function shortListOf(names: readonly string[]): string {
  if (names.length <= MOST_NAMES) return listOf(names);
  const named = names.slice(0, MOST_NAMES - 1);
  return listOf([...named, plural({ players: names.length - named.length }, { one: '# other', other: '# others' })]);
}

/** "Ada leads with 2 wins". Null if no named player has won. */
export function leadingText(winTotals: readonly Wins[], name: (id: string) => string): string | null {
  const leaders = leadersOf(winTotals);
  const wins = leaders[0]?.wins;
  if (wins === undefined) return null;
  const players = shortListOf(leaders.map(({ player }) => name(player)));
  return leaders.length > 1
    ? plural(wins, { one: `${players} lead with # win each`, other: `${players} lead with # wins each` })
    : plural(wins, {
        one: `${{ player: players }} leads with # win`,
        other: `${{ player: players }} leads with # wins`,
      });
}
