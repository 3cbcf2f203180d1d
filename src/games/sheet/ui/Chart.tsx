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
      title={`Totals by round, ${options.lowestWins ? 'lowest' : 'highest'} wins`}
      series={series}
      stepHeading="Round"
      stepName={(step) => (step === 0 ? 'At the start' : `After round ${step}`)}
      format={pointsText}
      target={
        options.target === null ? undefined : { value: options.target, label: `Target ${pointsText(options.target)}` }
      }
    />
  );
}
