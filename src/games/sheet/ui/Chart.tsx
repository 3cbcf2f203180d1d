import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { LineChart } from '../../../ui/charts/LineChart';
import { hasRounds } from '../rules/options';
import { playedRounds, runningTotals } from '../rules/scores';
import type { SheetTypes } from '../rules/sheet';
import { sidesOf } from '../rules/sides';
import { sidePerson } from './side-names';
import { categoryName, pointsText } from './wording';

export function Chart({ match }: { readonly match: Onlooker<SheetTypes> }): JSX.Element {
  const { state } = match;
  const { lowestWins, pickWinner, target } = state.options;
  if (pickWinner) return <p class="quiet">{t`No score is kept in this match, so there is nothing to chart.`}</p>;
  const series = sidesOf(state).map((side) => {
    const totals = runningTotals(playedRounds(state), side);
    return { person: sidePerson(match, side), values: [totals[0] === null ? null : 0, ...totals], dashed: side.left };
  });
  const byRound = hasRounds(state.options);
  const titles = byRound
    ? [t`Totals by round, highest wins`, t`Totals by round, lowest wins`]
    : [t`Totals by category, highest wins`, t`Totals by category, lowest wins`];
  return (
    <LineChart
      title={titles[Number(lowestWins)] ?? ''}
      series={series}
      stepHeading={byRound ? t`Round` : t`Category`}
      stepName={(round) =>
        round === 0 ? t`At the start` : (categoryName(state, round - 1) ?? t`After round ${round}`)
      }
      format={pointsText}
      target={
        target === null || !byRound ? undefined : { value: target, label: t`Target ${{ target: pointsText(target) }}` }
      }
    />
  );
}
