import type { JSX } from 'preact';
import { range, sum } from '../../../engine/lists';
import type { Onlooker } from '../../../game-kit/match-props';
import { BarChart } from '../../../ui/charts/BarChart';
import { LineChart } from '../../../ui/charts/LineChart';
import type { Scream } from '../rules/referee';
import { scoresOf } from '../rules/round';

/** More rounds than this cannot be told apart in one bar. */
const MOST_PARTS = 4;

export function Chart({ match }: { readonly match: Onlooker<Scream> }): JSX.Element {
  const { table, scored } = match.state;
  if (scored.length === 0) return <p class="panel quiet">The chart begins when the first round is scored.</p>;
  const rows = table.order.map((seat) => ({ seat, person: match.person(seat), scores: scoresOf(match.state, seat) }));
  return (
    <>
      <LineChart
        title="Totals: lowest wins"
        stepHeading="Round"
        stepName={(step) => (step === 0 ? 'At the start' : `After round ${step}`)}
        tick={(step) => (step === 0 ? 'Start' : `R${step}`)}
        series={rows.map(({ seat, person, scores }) => ({
          person,
          dashed: table.left.includes(seat),
          values: range(scored.length + 1).map((step) => (step > scores.length ? null : sum(scores.slice(0, step)))),
        }))}
      />
      {scored.length <= MOST_PARTS && (
        <BarChart
          title="Round by round"
          rowHeading="Player"
          stacked
          parts={scored.map((_, index) => `Round ${index + 1}`)}
          rows={rows.map(({ person, scores }) => ({ label: person.name, person, values: scores }))}
        />
      )}
    </>
  );
}
