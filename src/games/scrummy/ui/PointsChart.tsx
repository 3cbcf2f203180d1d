import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { range } from '../../../engine/lists';
import type { Moment } from '../../../game-kit/game-screens';
import type { Onlooker } from '../../../game-kit/match-props';
import { LineChart } from '../../../ui/charts/LineChart';
import type { Scrummy } from '../rules/referee';
import { scores } from '../rules/state';

interface PointsChartProps {
  readonly match: Onlooker<Scrummy>;
  readonly moments: readonly Moment<Scrummy>[];
}

/** Everyone's points after each turn, and so far in the turn under way. */
export function PointsChart({ match, moments }: PointsChartProps): JSX.Element {
  const { table, options, turns, ending } = match.state;
  const afterTurns = moments.filter(({ state }, at) => state.turns !== moments[at - 1]?.state.turns);
  const points = [...afterTurns.map(({ state }) => state), ...(ending ? [] : [match.state])].map(scores);
  return (
    <LineChart
      title={t`The race to ${{ target: options.target }}`}
      series={range(table.order.length).map((seat) => ({
        person: match.person(seat),
        values: points.map((all) => all[seat] ?? null),
        dashed: table.left.includes(seat),
      }))}
      stepHeading={t`Turn`}
      stepName={(turn) => (turn === 0 ? t`At the start` : turn > turns ? t`In turn ${turn}` : t`After turn ${turn}`)}
      stepped
      target={{ value: options.target, label: t`Big Loser` }}
      note={t`Points by turn. The lowest line wins.`}
    />
  );
}
