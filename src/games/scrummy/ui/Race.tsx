import type { JSX } from 'preact';
import { range } from '../../../engine/lists';
import type { Moment } from '../../../game-kit/game-screens';
import type { Onlooker } from '../../../game-kit/match-props';
import { LineChart } from '../../../ui/charts/LineChart';
import type { Scrummy } from '../rules/referee';
import { scores } from '../rules/state';

interface RaceProps {
  readonly match: Onlooker<Scrummy>;
  readonly moments: readonly Moment<Scrummy>[];
}

/** Everyone's points after each turn, and as they stand in the turn under way. */
export function Race({ match, moments }: RaceProps): JSX.Element {
  const { table, options, turns, ending } = match.state;
  const afterTurns = moments.filter(({ state }, at) => state.turns !== moments[at - 1]?.state.turns);
  const points = [...afterTurns.map(({ state }) => state), ...(ending ? [] : [match.state])].map(scores);
  return (
    <LineChart
      title={`The race to ${options.target}`}
      series={range(table.order.length).map((seat) => ({
        person: match.person(seat),
        values: points.map((all) => all[seat] ?? null),
        dashed: table.left.includes(seat),
      }))}
      stepHeading="Turn"
      stepName={(step) => (step === 0 ? 'At the start' : `${step > turns ? 'In' : 'After'} turn ${step}`)}
      stepped
      target={{ value: options.target, label: 'Big Loser' }}
      note="Points by turn. The lowest line wins."
    />
  );
}
