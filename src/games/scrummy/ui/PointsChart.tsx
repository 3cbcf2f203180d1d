import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { range } from '../../../engine/lists';
import type { Moment } from '../../../game-kit/game-screens';
import type { Onlooker } from '../../../game-kit/match-props';
import { LineChart } from '../../../ui/charts/LineChart';
import type { Scrummy } from '../rules/referee';
import { type State, scores } from '../rules/state';

interface PointsChartProps {
  readonly match: Onlooker<Scrummy>;
  readonly moments: readonly Moment<Scrummy>[];
}

/** Everyone's points after each turn, and so far in the turn under way. Where turns were not followed, after each entry. */
export function PointsChart({ match, moments }: PointsChartProps): JSX.Element {
  const { table, options, turns, ending, scoresOnly } = match.state;
  const stageOf = (state: State): string => `${scoresOnly ? scores(state) : state.turns}`;
  const stages = moments.map(({ state }) => stageOf(state));
  const states = moments.filter((_, at) => stages[at] !== stages[at - 1]).map(({ state }) => state);
  const points = [...states, ...(ending || scoresOnly ? [] : [match.state])].map(scores);
  const stepName = (step: number): string => {
    if (step === 0) return t`At the start`;
    if (scoresOnly) return t`After entry ${{ entry: step }}`;
    return step > turns ? t`In turn ${{ turn: step }}` : t`After turn ${{ turn: step }}`;
  };
  return (
    <LineChart
      title={t`The race to ${{ target: options.target }}`}
      series={range(table.order.length).map((seat) => ({
        person: match.person(seat),
        values: points.map((all) => all[seat] ?? null),
        dashed: table.left.includes(seat),
      }))}
      stepHeading={scoresOnly ? t`Entry` : t`Turn`}
      stepName={stepName}
      stepped
      target={{ value: options.target, label: t`Big Loser` }}
      note={
        scoresOnly ? t`Points as they were entered. The lowest line wins.` : t`Points by turn. The lowest line wins.`
      }
    />
  );
}
