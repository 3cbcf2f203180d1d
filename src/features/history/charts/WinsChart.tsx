import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { countedNights, winsAfter } from '../../../records/statistics/nights';
import { LineChart } from '../../../ui/charts/LineChart';
import { NOBODY } from '../../../ui/person';
import { gameName } from '../../../ui/results/wording';
import { dotted, formatNumber } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { nightAxis } from './night-axis';

/** Wins adding up, night by night; or match by match while there is only one night. */
export function WinsChart({ history }: HistoryProps): ComponentChildren {
  const { counted, winTotals } = history.filtered.value;
  const nights = countedNights(counted);
  const players = winTotals.slice(0, PLAYER_COLOURS).map(({ player }) => player);
  const people = history.people(players);
  const batches = nights.length > 1 ? nights.map(({ matches }) => matches) : counted.map((match) => [match]);
  const series = winsAfter(batches, players).map((values, index) => ({ person: people[index] ?? NOBODY, values }));
  const topOnly =
    winTotals.length > players.length &&
    t`The top ${{ shown: players.length }} of ${{ all: formatNumber(winTotals.length) }} players`;

  return nights.length > 1 ? (
    <LineChart
      title={plural({ nights: nights.length }, { one: 'Wins over # game night', other: 'Wins over # game nights' })}
      series={series}
      note={dotted(topOnly, t`Tap the chart to see a night.`)}
      {...nightAxis(history, nights)}
    />
  ) : (
    <LineChart
      title={plural({ matches: counted.length }, { one: 'Wins over # match', other: 'Wins over # matches' })}
      series={series}
      note={dotted(topOnly, t`Tap the chart to see a match.`)}
      stepHeading={t`Match`}
      stepName={(number) =>
        number === 0
          ? t`At the start`
          : t`Match ${number}: ${{ game: gameName(counted[number - 1]?.result ?? { title: '' }) }}`
      }
      tick={(number) =>
        number === 0 ? t({ message: 'Start', context: 'where a chart begins' }) : formatNumber(number)
      }
    />
  );
}
