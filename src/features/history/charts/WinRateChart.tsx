import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { regularsOf, type WinTotal } from '../../../records/statistics/win-totals';
import { BarChart } from '../../../ui/charts/BarChart';
import { percent } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { chartNote, rateRow } from '../wording';

interface WinRateChartProps extends HistoryProps {
  readonly winTotals: readonly WinTotal[];
  /** How many players there is room for. */
  readonly most: number;
}

export function WinRateChart({ history, winTotals, most }: WinRateChartProps): JSX.Element {
  const rate = ({ wins, played }: WinTotal): number => wins / played;
  const regulars = regularsOf(winTotals, most);
  const people = history.people(regulars.map(({ player }) => player));
  return (
    <BarChart
      title={t`Win rate`}
      rowHeading={t`Player`}
      parts={[t`Won`]}
      markName={t`By luck alone`}
      format={percent}
      rows={regulars
        .map((total, index) => ({
          ...total,
          ...rateRow(total),
          label: history.name(total.player),
          person: people[index],
        }))
        .sort((one, other) => rate(other) - rate(one))}
      note={chartNote(
        t`Only matches against people count. The mark is the win rate that luck alone would give, such as 25% in matches of four players.`,
        regulars,
        winTotals,
      )}
    />
  );
}
