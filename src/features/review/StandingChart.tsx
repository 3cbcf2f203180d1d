import { t } from '@lingui/core/macro';
import { extent, line, scaleLinear } from 'd3';
import type { JSX } from 'preact';
import type { Review, TurningPoint } from '../../engine/review';
import { Figure } from '../../ui/charts/Figure';
import { type ReviewedMatch, whenText } from './reviewed-match';

type Standing = Review['standings'][number];

interface StandingChartProps {
  readonly match: ReviewedMatch;
  readonly review: Review;
  readonly current: TurningPoint | undefined;
  onPick(turningPoint: number): void;
}

function wentWell(point: TurningPoint): boolean {
  return 'verdict' in point ? point.verdict.cost <= 0 : point.change > 0;
}

/** A line through the match, with a mark at each turning point. A touch goes to the nearest. */
export function StandingChart({ match, review, current, onPick }: StandingChartProps): JSX.Element | null {
  const { standings, turningPoints } = review;
  if (standings.length < 2) return null;
  const [low = 0, high = 0] = extent(standings, ({ value }) => value);
  const x = scaleLinear([standings[0]?.step ?? 0, standings.at(-1)?.step ?? 1], [0, 100]);
  const y = scaleLinear([low, high], [100, 0]);
  const path = line<Standing>(
    ({ step }) => x(step),
    ({ value }) => y(value),
  );
  const valueAt = (step: number): number => standings.find((standing) => standing.step === step)?.value ?? 0;
  const table = {
    head: [t`When`, t`How you stood`],
    length: standings.length,
    row(at: number): string[] {
      const { step = 0, value = 0 } = standings[at] ?? {};
      return [
        step === match.steps.length - 1 ? t`At the end` : whenText(match, step + 1),
        match.screens.standingText(value),
      ];
    },
  };

  function touch({ clientX }: MouseEvent, chart: HTMLElement): void {
    const { left, width } = chart.getBoundingClientRect();
    const distances = turningPoints.map(({ step }) => Math.abs(x(step) - (100 * (clientX - left)) / width));
    if (distances.length > 0) onPick(distances.indexOf(Math.min(...distances)));
  }

  const now = match.screens.standingText(valueAt(current?.step ?? standings.at(-1)?.step ?? 0));
  return (
    <div class="review-chart">
      <Figure title={t`How you stood`} table={table}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons below reach every turning point */}
        <div class="review-plot" role="img" aria-label={now} onClick={(event) => touch(event, event.currentTarget)}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={path(standings) ?? ''} />
          </svg>
          {turningPoints.map((point, index) => (
            <i
              key={index}
              data-well={wentWell(point)}
              data-current={point === current}
              style={{ insetInlineStart: `${x(point.step)}%`, top: `${y(valueAt(point.step))}%` }}
            />
          ))}
        </div>
        <p class="review-standing" aria-hidden>
          {now}
        </p>
      </Figure>
    </div>
  );
}
