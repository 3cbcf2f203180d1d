import { useSignal } from '@preact/signals';
import { scaleLinear } from 'd3';
import type { ComponentChildren } from 'preact';
import { sum } from '../../engine/lists';
import { inkOf, type Person } from '../person';
import { formatNumber, isolated } from '../words';
import { Explorer } from './Explorer';
import { Figure } from './Figure';
import './bar-chart.css';

export interface BarRow {
  readonly label: string;
  /** Gives the bars this person's colour. */
  readonly person?: Person | undefined;
  /** One for each of the chart's `parts`. */
  readonly values: readonly number[];
  /** Where this row's reference mark stands. */
  readonly mark?: number;
  /** In place of the values at the end of the row: "7 of 9". */
  readonly text?: string;
  /** Shown when the row is touched. */
  readonly detail?: string;
}

interface BarChartProps {
  readonly title: string;
  /** What the rows are, for the table: "Player". */
  readonly rowHeading: string;
  /** What each row's values are: ["Won", "Lost"]. Up to four are told apart by their fill. */
  readonly parts: readonly string[];
  readonly rows: readonly BarRow[];
  /** Puts a row's values end to end instead of one below the other. */
  readonly stacked?: boolean;
  /** What the rows' marks mean: "Chance". */
  readonly markName?: string;
  /** The least that the full width stands for. */
  readonly max?: number;
  format?(value: number): string;
  readonly note?: string;
}

/** Labelled rows of bars. */
export function BarChart(props: BarChartProps): ComponentChildren {
  const { title, rowHeading, parts, rows, stacked, markName, max = 0, format = formatNumber } = props;
  const picked = useSignal<number | null>(null);
  const reach = rows.flatMap(({ values, mark = 0 }) => [mark, ...(stacked ? [sum(values)] : values)]);
  const x = scaleLinear([Math.min(0, ...reach), Math.max(max, ...reach) || 1], [0, 100]);

  const head = [rowHeading, ...parts, ...(markName ? [markName] : [])];
  const cells = (index: number): string[] => {
    const { label = '', values = [], mark } = rows[index] ?? {};
    return [label, ...values.map(format), ...(markName ? [mark === undefined ? '–' : format(mark)] : [])];
  };
  const describe = (index: number): string => {
    const [label = '', ...figures] = cells(index);
    const plain = figures.map((figure, part) => `${head[part + 1]} ${figure}`).join(' · ');
    return `${isolated(label)}: ${rows[index]?.detail ?? plain}`;
  };
  const note = picked.value !== null && rows[picked.value] ? describe(picked.value) : props.note;

  return (
    <Figure title={title} table={{ head, length: rows.length, row: cells }} note={note}>
      {(parts.length > 1 || markName) && (
        <p class="bar-legend" aria-hidden="true">
          {parts.map((part, index) => (
            <span key={part}>
              <i class="bar" data-part={index} /> {part}
            </span>
          ))}
          {markName && (
            <span>
              <i class="bar-mark" /> {markName}
            </span>
          )}
        </p>
      )}
      <Explorer label={title} class="bar-chart" count={rows.length} picked={picked} describe={describe}>
        {rows.map(({ label, person, values, mark, text }, index) => (
          <div key={index} class="bar-row" data-item={index} data-picked={picked.value === index}>
            <bdi class="one-line">{label}</bdi>
            <span class={stacked ? 'bar-track chart-stacked' : 'bar-track'} style={person && { color: inkOf(person) }}>
              {values.map((value, part) => {
                const from = (stacked ? sum(values.slice(0, part)) : 0) + Math.min(0, value);
                const style = { insetInlineStart: `${x(from)}%`, width: `${Math.abs(x(value) - x(0))}%` };
                return <i key={part} class="bar" data-part={part} style={style} />;
              })}
              {mark !== undefined && <i class="bar-mark" style={{ insetInlineStart: `${x(mark)}%` }} />}
            </span>
            <b>{text ?? values.map(format).join(' · ')}</b>
          </div>
        ))}
      </Explorer>
    </Figure>
  );
}
