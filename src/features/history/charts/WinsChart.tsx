import type { ComponentChildren } from 'preact';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { LineChart } from '../../../ui/charts/LineChart';
import { countOf } from '../../../ui/old-globals';
import { NOBODY } from '../../../ui/person';
import { matchCount } from '../../../ui/words';
import type { LedgerProps } from '../ledger';
import { countedNights, winsAfter } from '../statistics/nights';
import { nightAxis } from './night-axis';

/** Wins adding up, night by night; or match by match while there is only one night. */
export function WinsChart({ ledger }: LedgerProps): ComponentChildren {
  const { contests, standings } = ledger.selection.value;
  const nights = countedNights(contests);
  const players = standings.slice(0, PLAYER_COLOURS).map(({ player }) => player);
  const people = ledger.people(players);
  const steps = nights.length > 1 ? nights.map(({ matches }) => matches) : contests.map((contest) => [contest]);
  const series = winsAfter(steps, players).map((values, index) => ({ person: people[index] ?? NOBODY, values }));
  const cut = standings.length > players.length ? `The top ${players.length} of ${standings.length}. ` : '';

  return nights.length > 1 ? (
    <LineChart
      title={`Wins over ${countOf(nights.length, 'game night')}`}
      series={series}
      note={`${cut}Touch the chart for a night.`}
      {...nightAxis(ledger, nights)}
    />
  ) : (
    <LineChart
      title={`Wins over ${matchCount(contests.length)}`}
      series={series}
      note={`${cut}Touch the chart for a match.`}
      stepHeading="Match"
      stepName={(step) => (step === 0 ? 'At the start' : `Match ${step}: ${contests[step - 1]?.result.title}`)}
      tick={(step) => (step === 0 ? 'Start' : String(step))}
    />
  );
}
