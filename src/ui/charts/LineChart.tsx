import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { curveLinear, curveStepAfter, extent, line, type ScaleLinear, scaleLinear } from 'd3';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { inkOf, type Person } from '../person';
import { formatNumber, isolated } from '../words';
import { Explorer } from './Explorer';
import { Figure } from './Figure';
import { type Point, spreadLabels, thin } from './layout';
import { Ticks } from './Ticks';
import './line-chart.css';

interface Series {
  readonly person: Person;
  /** By step; null where they were not playing. */
  readonly values: readonly (number | null)[];
  /** For a line that is provisional, or someone who has left. */
  readonly dashed?: boolean;
}

interface LineChartProps {
  readonly title: string;
  readonly series: readonly Series[];
  /** What the steps are, for the table: "Round". */
  readonly stepHeading: string;
  /** A step in full: "After round 2". */
  stepName(step: number): string;
  /** A step on the axis, in a few characters. By default its number. */
  tick?(step: number): string;
  /** Holds each value until the next, instead of sloping to it. */
  readonly stepped?: boolean;
  readonly target?: { readonly value: number; readonly label: string } | undefined;
  /** False lets the axis fit the values. */
  readonly fromZero?: boolean;
  format?(value: number): string;
  /** Shown under the chart until a step is touched. */
  readonly note?: string;
  /** Shown under the chart for the touched step, in place of its name. */
  detail?(step: number): ComponentChildren;
}

const MOST_POINTS = 160;
const LABEL_REM = 1.1;
const LEAST_HEIGHT_REM = 10;

/** Both scales give percentages, so the chart fits any container without being measured. */
interface Plot {
  readonly steps: number;
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;
  readonly levels: readonly number[];
  readonly drawn: readonly number[];
  readonly lines: readonly { readonly end: Point | undefined; readonly d: string }[];
}

function plotOf({ series, target, fromZero = true, stepped }: LineChartProps): Plot {
  const steps = Math.max(0, ...series.map(({ values }) => values.length));
  const lines = series.map(({ values }) => thin(values, MOST_POINTS));
  const drawn = lines.flat().map(([, value]) => value);
  const [low = 0, high = 0] = extent([...drawn, ...(fromZero ? [0] : []), ...(target ? [target.value] : [])]);
  const x = scaleLinear([0, Math.max(1, steps - 1)], [0, 100]);
  const y = scaleLinear([low, high > low ? high : low + 1], [100, 0]);
  const path = line<Point>(
    ([step]) => x(step),
    ([, value]) => y(value),
  ).curve(stepped ? curveStepAfter : curveLinear);
  const whole = drawn.every(Number.isInteger);
  const levels = y.ticks(4).filter((level) => !whole || Number.isInteger(level));
  return { steps, x, y, levels, drawn, lines: lines.map((points) => ({ end: points.at(-1), d: path(points) ?? '' })) };
}

/** A line for each person, with their name at its end. */
export function LineChart(props: LineChartProps): ComponentChildren {
  const { title, series, stepHeading, stepName, tick = formatNumber, target, format = formatNumber } = props;
  const picked = useSignal<number | null>(null);
  const { steps, x, y, levels, drawn, lines } = useMemo(() => plotOf(props), [props]);
  const at = picked.value !== null && picked.value < steps ? picked.value : null;

  const text = (value: number | null | undefined): string => (typeof value === 'number' ? format(value) : '–');
  const height = Math.max(LEAST_HEIGHT_REM, (series.length - 1) * LABEL_REM);
  const wanted = lines.map(({ end }) => (end ? (y(end[1]) / 100) * height : height));
  const labelTops = spreadLabels(wanted, LABEL_REM, height);
  const widest = Math.max(1, ...extent(drawn).map((value) => text(value).length));
  const describe = (step: number): string =>
    `${stepName(step)}: ${series.map(({ person, values }) => `${isolated(person.name)} ${text(values[step])}`).join(', ')}`;
  const table = {
    head: [stepHeading, ...series.map(({ person }) => person.name)],
    length: steps,
    row: (step: number) => [stepName(step), ...series.map(({ values }) => text(values[step]))],
  };
  const note = at === null ? (props.note ?? t`Touch the chart to look back.`) : (props.detail ?? stepName)(at);

  return (
    <Figure title={title} table={table} note={note}>
      <div class="line-chart" style={{ '--height': `${height}rem` }}>
        <div class="chart-stacked line-levels" aria-hidden="true">
          {levels.map((level) => (
            <span key={level} style={{ top: `${y(level)}%` }}>
              {format(level)}
            </span>
          ))}
        </div>
        <Explorer
          label={title}
          class="line-plot"
          count={steps}
          picked={picked}
          itemAt={(share) => Math.round(x.invert(share * 100))}
          describe={describe}
        >
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path class="line-grid" d={levels.map((level) => `M0 ${y(level)}H100`).join('')} />
            {target && <path class="line-target" d={`M0 ${y(target.value)}H100`} />}
            {at !== null && <path class="line-cursor" d={`M${x(at)} 0V100`} />}
            {series.map(({ person, dashed }, index) => (
              <path key={index} d={lines[index]?.d} stroke={inkOf(person)} stroke-dasharray={dashed ? '2 6' : 'none'} />
            ))}
          </svg>
          {target && (
            <span class="line-target-label" style={{ top: `${y(target.value)}%` }}>
              {target.label}
            </span>
          )}
          {series.map(({ person, values }, index) => {
            const [step, value] = at === null ? (lines[index]?.end ?? []) : [at, values[at]];
            if (step === undefined || typeof value !== 'number') return null;
            return (
              <i
                key={index}
                style={{ insetInlineStart: `${x(step)}%`, top: `${y(value)}%`, background: inkOf(person) }}
              />
            );
          })}
        </Explorer>
        <svg class="line-leaders" viewBox={`0 0 1 ${height}`} preserveAspectRatio="none" aria-hidden="true">
          {series.map(
            ({ person }, index) =>
              lines[index]?.end?.[0] === steps - 1 &&
              steps > 1 && (
                <path key={index} d={`M0 ${wanted[index]}L0.85 ${labelTops[index]}`} stroke={inkOf(person)} />
              ),
          )}
        </svg>
        <div class="chart-stacked line-names" aria-hidden="true">
          {series.map(({ person, values }, index) => (
            <span key={index} style={{ top: `${labelTops[index]}rem`, color: inkOf(person) }}>
              <bdi class="one-line">{person.name}</bdi>
              <b style={{ minWidth: `${widest}ch` }}>{text(at === null ? lines[index]?.end?.[1] : values[at])}</b>
            </span>
          ))}
        </div>
        <Ticks steps={steps} about={4} text={tick} x={x} />
      </div>
    </Figure>
  );
}
