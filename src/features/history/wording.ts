import { plural, t } from '@lingui/core/macro';
import type { Period } from '../../records/statistics/filter';
import type { Rivalry } from '../../records/statistics/rivals';
import type { WinTotal } from '../../records/statistics/win-totals';
import type { BarRow } from '../../ui/charts/BarChart';
import { yearName } from '../../ui/results/dates';
import { dotted, formatNumber } from '../../ui/words';

export function durationText(minutes: number): string {
  return plural(minutes, { one: '# min', other: '# min' });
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
