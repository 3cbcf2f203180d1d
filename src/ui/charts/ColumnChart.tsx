import { useSignal } from '@preact/signals';
import { maxIndex, scaleLinear } from 'd3';
import type { ComponentChildren } from 'preact';
import { formatNumber } from '../words';
import { Explorer } from './Explorer';
import { Figure } from './Figure';
import { Ticks } from './Ticks';
import './column-chart.css';

interface Column {
  readonly label: string;
  readonly value: number;
  /** On the axis, where the label is too long for it. */
  readonly tick?: string;
}

interface ColumnChartProps {
  readonly title: string;
  /** For the table and the touched column: "Roll" and "Times". */
  readonly columnHeading: string;
  readonly valueHeading: string;
  readonly columns: readonly Column[];
  /** A level across all columns, such as what a fair die would give. */
  readonly mark?: { readonly value: number; readonly label: string };
  readonly note?: string;
}

/** How often each value came up. */
export function ColumnChart(props: ColumnChartProps): ComponentChildren {
  const { title, columnHeading, valueHeading, columns, mark } = props;
  const picked = useSignal<number | null>(null);
  const y = scaleLinear([0, Math.max(1, mark?.value ?? 0, ...columns.map(({ value }) => value))], [0, 100]);
  const row = (index: number): string[] => [columns[index]?.label ?? '', formatNumber(columns[index]?.value ?? 0)];
  const describe = (index: number): string => `${columnHeading} ${row(index).join(` · ${valueHeading}: `)}`;
  const note = picked.value !== null && columns[picked.value] ? describe(picked.value) : props.note;
  const tick = (index: number): string => columns[index]?.tick ?? columns[index]?.label ?? '';
  const labelled = picked.value ?? maxIndex(columns, ({ value }) => value);

  return (
    <Figure title={title} table={{ head: [columnHeading, valueHeading], length: columns.length, row }} note={note}>
      {mark && (
        <p class="bar-legend" aria-hidden="true">
          <span>
            <i class="column-mark" /> {mark.label}
          </span>
        </p>
      )}
      <Explorer
        label={title}
        class="column-chart"
        count={columns.length}
        picked={picked}
        itemAt={(share) => Math.floor(share * columns.length)}
        describe={describe}
      >
        {columns.map(({ value }, index) => (
          <i
            key={index}
            data-picked={picked.value === index}
            data-value={index === labelled ? formatNumber(value) : undefined}
            style={{ height: `${y(value)}%` }}
          />
        ))}
        {mark && <span class="column-mark" style={{ bottom: `${y(mark.value)}%` }} />}
      </Explorer>
      <Ticks steps={columns.length} about={8} text={tick} x={(index) => ((index + 0.5) / columns.length) * 100} />
    </Figure>
  );
}
