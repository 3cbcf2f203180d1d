import { plural, t } from '@lingui/core/macro';
import { ranksPeople, sidesOf, wonAgainstScores } from '../../records/ranking';
import type { ResultRecord } from '../../records/schemas';
import type { BarRow } from '../../ui/charts/BarChart';
import { dotted, formatNumber, isolated, listOf } from '../../ui/words';
import { yearName } from './dates';
import { leadingText, shortListOf, unknownPlayer } from './home/wording';
import { hasBots, winningSeats } from './statistics/counted-match';
import type { Period } from './statistics/filter';
import type { Rivalry } from './statistics/rivals';
import { leadersOf, type WinTotal } from './statistics/win-totals';

type Named = readonly { readonly name: string }[];

/** A count that stands alone. */
export function winCount(wins: number): string {
  return plural(wins, { one: '# win', other: '# wins' });
}

export function durationText(minutes: number): string {
  return plural(minutes, { one: '# min', other: '# min' });
}

/**
 * "Ada won the night"; while it lasts, "Ada leads with 2 wins"; of only some of its matches, "Ada won 2".
 * Null if no named player has won.
 */
export function nightOutcome(
  winTotals: readonly WinTotal[],
  name: (id: string) => string,
  extent: 'so-far' | 'whole' | 'filtered',
): string | null {
  if (extent === 'so-far') return leadingText(winTotals, name);
  const leaders = leadersOf(winTotals);
  const [first, second] = leaders;
  if (!first) return null;
  const [player, players] = [name(first.player), shortListOf(leaders.map((leader) => name(leader.player)))];
  if (extent === 'whole') return second ? t`${players} shared the night` : t`${player} won the night`;
  const { wins } = first;
  return second
    ? plural(wins, { one: `${players} won # each`, other: `${players} won # each` })
    : plural(wins, { one: `${player} won #`, other: `${player} won #` });
}

function namesAt(seats: readonly number[], people: Named): string[] {
  return seats.map((seat) => isolated((people[seat] ?? unknownPlayer()).name));
}

export function matchOutcome(result: ResultRecord, people: Named): string {
  if (result.status === 'abandoned') return t`Abandoned`;
  const [winners, sides] = [winningSeats(result), sidesOf(result)];
  const names = shortListOf(namesAt(winners, people));
  if (winners.length === 0) return noWinnerText(result);
  if (winners.length === 1) return t`${{ player: names }} won`;
  const together = new Set(winners.map((seat) => sides[seat])).size === 1;
  return together ? t`${{ players: names }} won together` : t`${{ players: names }} shared the win`;
}

function noWinnerText(result: ResultRecord): string {
  if (result.kind === 'none') return t`No result recorded`;
  return ranksPeople(result) ? t`Nobody won` : t`Lost against the game`;
}

/** Which score wins, or that the winner did not have it. Null where scores decide nothing. */
export function scoringText(result: ResultRecord): string | null {
  if (!ranksPeople(result) || result.seats.every(({ score }) => score === null)) return null;
  if (wonAgainstScores(result))
    return result.lowestWins ? t`Won without the lowest score` : t`Won without the highest score`;
  return result.lowestWins ? t`Lowest score wins` : t`Highest score wins`;
}

/** Short labels for what is unusual about a match. */
export function labelsOf(result: ResultRecord): string[] {
  return [
    ...(result.kind === 'teams' ? [t`in teams`] : []),
    ...(result.kind === 'cooperative' ? [t`co-operative`] : []),
    ...(result.kind === 'solo' ? [t`solo`] : []),
    ...(result.status === 'ended-early' ? [t`ended early`] : []),
    ...(result.status === 'ignored' ? [t`not counted`] : []),
    ...(hasBots(result) ? [t`with bots`] : []),
  ];
}

/** "Dev owes Ada" */
export function debtOf({ from, to }: NonNullable<ResultRecord['forfeit']>, people: Named): string {
  const [losers, winners, count] = [listOf(namesAt(from, people)), listOf(namesAt(to, people)), from.length];
  return to.length > 0
    ? plural(count, { one: `${losers} owes ${winners}`, other: `${losers} owe ${winners}` })
    : plural(count, { one: `${losers} owes everyone else`, other: `${losers} owe everyone else` });
}

export function periodName(period: Period): string {
  switch (period.kind) {
    case 'always':
      return t`All time`;
    case 'recent':
      return plural({ days: period.days }, { one: 'The last day', other: 'The last # days' });
    case 'year':
      return yearName(period.year);
  }
}

/** The value and detail of a tile that names a player's nemesis. */
export function nemesisTile(
  nemesis: Rivalry | undefined,
  name: (id: string) => string,
): { value: string; detail: string } {
  if (!nemesis) return { value: t`Nobody`, detail: t`no rival is ahead overall` };
  const [ahead, behind] = [nemesis.behind, formatNumber(nemesis.ahead)];
  return {
    value: name(nemesis.rival),
    detail: plural(ahead, { one: `ahead # time, behind ${behind}`, other: `ahead # times, behind ${behind}` }),
  };
}

/** A bar for a player's win rate, with a mark at the rate that luck alone would give. */
export function rateRow({ wins, played, winsByLuck }: WinTotal): Omit<BarRow, 'label'> {
  const byLuck = formatNumber(Math.round(winsByLuck * 10) / 10);
  return {
    values: [wins / played],
    mark: winsByLuck / played,
    detail: t`won ${{ wins: formatNumber(wins) }} of ${{ matches: formatNumber(played) }}; luck alone would give ${byLuck}`,
  };
}

/** The note under a chart. It also says so if the chart has no room for every player. */
export function chartNote(explanation: string, shown: readonly unknown[], all: readonly unknown[]): string {
  if (shown.length === all.length) return explanation;
  return dotted(
    explanation,
    t`Only the ${{ shown: shown.length }} of ${{ all: formatNumber(all.length) }} who played most are shown. Use the filter to see the others.`,
  );
}
