import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { nightBests } from '../../../records/statistics/bests';
import { regularsOf } from '../../../records/statistics/win-totals';
import { BarChart } from '../../../ui/charts/BarChart';
import { WinRateChart } from '../charts/WinRateChart';
import type { HistoryProps } from '../shown-history';
import { chartNote, wonAndLostRow } from '../wording';
import { StatisticsPage } from './HistoryPage';

const MOST_ROWS = 20;

export function WinsPage({ history }: HistoryProps): JSX.Element {
  const { counted, winTotals } = history.filtered.value;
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
      <WinRateChart history={history} winTotals={winTotals} most={MOST_ROWS} />
      <BarChart
        title={t`Matches won and lost`}
        rowHeading={t`Player`}
        parts={[t`Won`, t`Lost`]}
        stacked
        rows={rows.map((row) => ({ ...row, ...wonAndLostRow(row) }))}
        note={chartNote(t`A shared win counts for each winner.`, regulars, winTotals)}
      />
      <BarChart
        title={t`Nights won`}
        rowHeading={t`Player`}
        parts={[t`Nights`]}
        rows={rows
          .toSorted((one, other) => nights(other.player) - nights(one.player))
          .map((row) => ({ ...row, values: [nights(row.player)] }))}
        note={chartNote(t`Whoever wins the most matches wins the night. Tied players share it.`, regulars, winTotals)}
      />
    </StatisticsPage>
  );
}
