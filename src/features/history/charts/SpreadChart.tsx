import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { scaleLinear } from 'd3';
import type { ComponentChildren } from 'preact';
import type { Spread } from '../../../records/statistics/scores';
import { Explorer } from '../../../ui/charts/Explorer';
import { Figure } from '../../../ui/charts/Figure';
import { inkOf, NOBODY } from '../../../ui/person';
import { formatNumber } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { chartNote } from '../wording';
import '../../../ui/charts/bar-chart.css';
import './spread-chart.css';

interface SpreadChartProps extends HistoryProps {
  readonly title: string;
  readonly spreads: readonly Spread[];
  /** How many have scores, shown or not. */
  readonly players: number;
}

/** A box and whiskers for each player. */
export function SpreadChart({ history, title, spreads, players }: SpreadChartProps): ComponentChildren {
  const picked = useSignal<number | null>(null);
  const people = history.people(spreads.map(({ player }) => player));
  const ends = spreads.flatMap(({ lowest, highest }) => [lowest, highest]);
  const x = scaleLinear([Math.min(...ends), Math.max(...ends)], [0, 100]);
  const span = (from: number, to: number): Record<string, string> => ({
    insetInlineStart: `${x(from)}%`,
    width: `${x(to) - x(from)}%`,
  });
  const head = [t`Player`, t`Matches`, t`Lowest`, t`Median`, t`Mean`, t`Highest`];
  const rows = spreads.map(({ player, matches, lowest, median, mean, highest }) => [
    history.name(player),
    ...[matches, lowest, median, Math.round(mean * 10) / 10, highest].map(formatNumber),
  ]);
  const describe = (index: number): string => {
    const [player = '', , lowest = '', median = '', mean = '', highest = ''] = rows[index] ?? [];
    return plural(
      { matches: spreads[index]?.matches ?? 0 },
      {
        one: `${player}: ${lowest} to ${highest} in # match; median ${median}, mean ${mean}`,
        other: `${player}: ${lowest} to ${highest} in # matches; median ${median}, mean ${mean}`,
      },
    );
  };
  const legend = t`The line runs from the lowest score to the highest, the bar covers the middle half of the scores, and the number is the median.`;

  return (
    <Figure
      title={title}
      table={{ head, length: rows.length, row: (index) => rows[index] ?? [] }}
      note={
        picked.value !== null && rows[picked.value]
          ? describe(picked.value)
          : chartNote(legend, spreads, { length: players })
      }
    >
      <Explorer label={title} class="bar-chart" count={spreads.length} picked={picked} describe={describe}>
        {spreads.map((spread, index) => (
          <div key={spread.player} class="bar-row" data-item={index} data-picked={picked.value === index}>
            <bdi class="one-line">{people[index]?.name}</bdi>
            <span class="bar-track chart-stacked" style={{ color: inkOf(people[index] ?? NOBODY) }}>
              <i class="spread-whisker" style={span(spread.lowest, spread.highest)} />
              <i class="bar" style={span(spread.lowerQuartile, spread.upperQuartile)} />
              <i class="bar-mark" style={{ insetInlineStart: `${x(spread.median)}%` }} />
            </span>
            <b>{formatNumber(spread.median)}</b>
          </div>
        ))}
      </Explorer>
    </Figure>
  );
}
