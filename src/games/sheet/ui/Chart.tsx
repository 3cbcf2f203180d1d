import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { LineChart } from '../../../ui/charts/LineChart';
import { playedRounds, runningTotals, type SheetTypes } from '../rules/scores';
import { pointsText } from './wording';

export function Chart({ match: { state, person } }: { readonly match: Onlooker<SheetTypes> }): JSX.Element {
  const { table, options } = state;
  const series = table.order.map((seat) => {
    const totals = runningTotals(playedRounds(state), seat);
    return {
      person: person(seat),
      values: [totals[0] === null ? null : 0, ...totals],
      dashed: table.left.includes(seat),
    };
  });
  return (
    <LineChart
      title={options.lowestWins ? t`Totals by round, lowest wins` : t`Totals by round, highest wins`}
      series={series}
      stepHeading={t`Round`}
      stepName={(round) => (round === 0 ? t`At the start` : t`After round ${round}`)}
      format={pointsText}
      target={
        options.target === null
          ? undefined
          : { value: options.target, label: t`Target ${{ target: pointsText(options.target) }}` }
      }
    />
  );
}
