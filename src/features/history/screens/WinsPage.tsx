import type { JSX } from 'preact';
import { BarChart } from '../../../ui/charts/BarChart';
import { formatNumber, percent } from '../../../ui/words';
import type { LedgerProps } from '../ledger';
import { nightRecords } from '../statistics/records';
import { regularsOf, type Standing } from '../statistics/standings';
import { chartNote, rateRow } from '../wording';
import { StatisticsPage } from './Page';

const MOST_ROWS = 40;

export function WinsPage({ ledger }: LedgerProps): JSX.Element {
  const { contests, standings } = ledger.selection.value;
  const rate = ({ wins, played }: Standing): number => wins / played;
  const regulars = regularsOf(standings, MOST_ROWS);
  const people = ledger.people(regulars.map(({ player }) => player));
  const cast = regulars.map((standing, index) => ({
    ...standing,
    person: people[index],
    label: ledger.name(standing.player),
  }));
  const { nightsWon } = nightRecords(contests);
  const nights = (player: string): number => nightsWon.get(player) ?? 0;

  return (
    <StatisticsPage ledger={ledger} title="Win rates">
      <BarChart
        title="Win rate"
        rowHeading="Player"
        parts={['Won']}
        markName="Chance"
        format={percent}
        rows={cast.toSorted((one, other) => rate(other) - rate(one)).map((row) => ({ ...row, ...rateRow(row) }))}
        note={chartNote('Chance is what luck alone would give at the tables that each sat at.', regulars, standings)}
      />
      <BarChart
        title="Matches won and lost"
        rowHeading="Player"
        parts={['Won', 'Lost']}
        stacked
        rows={cast.map((row) => ({
          ...row,
          values: [row.wins, row.played - row.wins],
          text: `${formatNumber(row.wins)} of ${formatNumber(row.played)}`,
        }))}
        note="A shared win counts for each winner."
      />
      <BarChart
        title="Nights won"
        rowHeading="Player"
        parts={['Nights']}
        rows={cast
          .toSorted((one, other) => nights(other.player) - nights(one.player))
          .map((row) => ({ ...row, values: [nights(row.player)] }))}
        note="The most wins take the night. Level players share it."
      />
    </StatisticsPage>
  );
}
