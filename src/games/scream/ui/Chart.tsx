import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { range, sum } from '../../../engine/lists';
import type { Onlooker } from '../../../game-kit/match-props';
import { BarChart } from '../../../ui/charts/BarChart';
import { LineChart } from '../../../ui/charts/LineChart';
import type { Scream } from '../rules/referee';
import { scoresOf } from '../rules/round';
import { shortRoundName } from './wording';

/** More rounds than this cannot be told apart in one bar. */
const MOST_PARTS = 4;

export function Chart({ match }: { readonly match: Onlooker<Scream> }): JSX.Element {
  const { table, scored } = match.state;
  if (scored.length === 0) return <p class="panel quiet">{t`The chart begins when the first round is scored.`}</p>;
  const rows = table.order.map((seat) => ({ seat, person: match.person(seat), scores: scoresOf(match.state, seat) }));
  return (
    <>
      <LineChart
        title={t`Totals: lowest wins`}
        stepHeading={t`Round`}
        stepName={(round) => (round === 0 ? t`At the start` : t`After round ${round}`)}
        tick={(round) =>
          round === 0 ? t({ message: 'Start', context: 'first point of a chart' }) : shortRoundName(round)
        }
        series={rows.map(({ seat, person, scores }) => ({
          person,
          dashed: table.left.includes(seat),
          values: range(scored.length + 1).map((round) => (round > scores.length ? null : sum(scores.slice(0, round)))),
        }))}
      />
      {scored.length <= MOST_PARTS && (
        <BarChart
          title={t`Round by round`}
          rowHeading={t`Player`}
          stacked
          parts={scored.map((_, index) => t`Round ${{ round: index + 1 }}`)}
          rows={rows.map(({ person, scores }) => ({ label: person.name, person, values: scores }))}
        />
      )}
    </>
  );
}
