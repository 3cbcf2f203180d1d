import { line, scaleLinear } from 'd3';
import type { JSX } from 'preact';
import './sparkline.css';

interface SparklineProps {
  readonly values: readonly (number | null)[];
  /** The ends of the scale, which the lines of one list share. */
  readonly low: number;
  readonly high: number;
  /** Where a faint line is drawn to compare with. */
  readonly level: number;
}

/** A line the size of a word, in the colour of the text. It stands beside its figure, so screen readers skip it. */
export function Sparkline({ values, low, high, level }: SparklineProps): JSX.Element {
  const x = scaleLinear([0, values.length - 1], [0, 100]);
  const y = scaleLinear([low, high], [100, 0]);
  const path = line<number | null>(
    (_, step) => x(step),
    (value) => y(value ?? level),
  ).defined((value) => value !== null);
  return (
    <svg class="sparkline" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="sparkline-level" d={`M0 ${y(level)}H100`} />
      <path d={path(values) ?? ''} />
    </svg>
  );
}
