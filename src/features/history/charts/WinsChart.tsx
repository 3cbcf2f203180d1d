import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { Overview } from '../../../records/statistics/overview';
import { LineChart } from '../../../ui/charts/LineChart';
import { NOBODY } from '../../../ui/person';
import { gameName } from '../../../ui/results/wording';
import { dotted, formatNumber } from '../../../ui/words';
import type { FrameProps } from '../shown-history';
import { nightAxis } from './night-axis';

/** Wins adding up, night by night; or match by match while there is only one night. */
export function WinsChart({ history, figures }: FrameProps & { readonly figures: Overview }): ComponentChildren {
  const { by, labels, series: lines } = figures.chart;
  const people = history.people(lines.map(({ player }) => player));
  const series = lines.map(({ values }, index) => ({ person: people[index] ?? NOBODY, values }));
  const topOnly =
    figures.players > series.length &&
    t`The top ${{ shown: series.length }} of ${{ all: formatNumber(figures.players) }} players`;

  return by === 'night' ? (
    <LineChart
      title={plural({ nights: labels.length }, { one: 'Wins over # game night', other: 'Wins over # game nights' })}
      series={series}
      note={dotted(topOnly, t`Tap the chart to see a night.`)}
      {...nightAxis(history, labels)}
    />
  ) : (
    <LineChart
      title={plural({ matches: labels.length }, { one: 'Wins over # match', other: 'Wins over # matches' })}
      series={series}
      note={dotted(topOnly, t`Tap the chart to see a match.`)}
      stepHeading={t`Match`}
      stepName={(number) =>
        number === 0 ? t`At the start` : t`Match ${number}: ${{ game: gameName({ title: labels[number - 1] ?? '' }) }}`
      }
      tick={(number) =>
        number === 0 ? t({ message: 'Start', context: 'where a chart begins' }) : formatNumber(number)
      }
    />
  );
}
