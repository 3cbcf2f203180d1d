import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { nightBests } from '../../../records/statistics/bests';
import { regularsOf, type WinTotal } from '../../../records/statistics/win-totals';
import { BarChart } from '../../../ui/charts/BarChart';
import { formatNumber, percent } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { chartNote, rateRow } from '../wording';
import { StatisticsPage } from './HistoryPage';

const MOST_ROWS = 40;

export function WinsPage({ history }: HistoryProps): JSX.Element {
  const { counted, winTotals } = history.filtered.value;
  const rate = ({ wins, played }: WinTotal): number => wins / played;
  const regulars = regularsOf(winTotals, MOST_ROWS);
  const people = history.people(regulars.map(({ player }) => player));
  const rows = regulars.map((total, index) => ({
    ...total,
    person: people[index],
    label: history.name(total.player),
  }));
  const { nightsWon } = nightBests(counted);
  const nights = (player: string): number => nightsWon.get(player) ?? 0;

  return (
    <StatisticsPage history={history} title={t`Win rates`}>
      <BarChart
        title={t`Win rate`}
        rowHeading={t`Player`}
        parts={[t`Won`]}
        markName={t`By luck alone`}
        format={percent}
        rows={rows.toSorted((one, other) => rate(other) - rate(one)).map((row) => ({ ...row, ...rateRow(row) }))}
        note={chartNote(
          t`The mark is the win rate that luck alone would give, such as 25% in matches of four players.`,
          regulars,
          winTotals,
        )}
      />
      <BarChart
        title={t`Matches won and lost`}
        rowHeading={t`Player`}
        parts={[t`Won`, t`Lost`]}
        stacked
        rows={rows.map((row) => ({
          ...row,
          values: [row.wins, row.played - row.wins],
          text: t`${{ wins: formatNumber(row.wins) }} of ${{ matches: formatNumber(row.played) }}`,
        }))}
        note={t`A shared win counts for each winner.`}
      />
      <BarChart
        title={t`Nights won`}
        rowHeading={t`Player`}
        parts={[t`Nights`]}
        rows={rows
          .toSorted((one, other) => nights(other.player) - nights(one.player))
          .map((row) => ({ ...row, values: [nights(row.player)] }))}
        note={t`Whoever wins the most matches wins the night. Tied players share it.`}
      />
    </StatisticsPage>
  );
}
