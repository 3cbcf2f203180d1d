import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { ChartLine, Table2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { range } from '../../engine/lists';
import './figure.css';

const PAGE = 50;

/** The figures behind a chart. The first cell of each row names it. */
interface ChartTable {
  readonly head: readonly string[];
  readonly length: number;
  row(index: number): readonly string[];
}

interface FigureProps {
  readonly title: string;
  /** A line under the chart: how to read it, or what was touched. */
  readonly note?: ComponentChildren;
  readonly table: ChartTable;
  readonly children: ComponentChildren;
}

/** The panel around any chart, with its title and the switch to its table. */
export function Figure({ title, note, table, children }: FigureProps): ComponentChildren {
  const asTable = useSignal(false);
  return (
    <figure class="panel chart" aria-label={title}>
      <figcaption>
        <span>{title}</span>
        <button
          type="button"
          class="chart-switch"
          aria-label={asTable.value ? t`${title}: show as a chart` : t`${title}: show as a table`}
          onClick={() => {
            asTable.value = !asTable.value;
          }}
        >
          {asTable.value ? <ChartLine size={18} /> : <Table2 size={18} />}
        </button>
      </figcaption>
      {asTable.value ? <Figures title={title} table={table} /> : children}
      {!asTable.value && note !== undefined && <p class="chart-note">{note}</p>}
    </figure>
  );
}

function Figures({ title, table }: Pick<FigureProps, 'title' | 'table'>): ComponentChildren {
  const shown = useSignal(PAGE);
  const rows = range(Math.min(table.length, shown.value)).map((index) => table.row(index));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard too
    <section class="chart-table" tabIndex={0} aria-label={t`${title}: table`}>
      <table>
        <thead>
          <tr>
            {table.head.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], index) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < table.length && (
        <button
          type="button"
          onClick={() => {
            shown.value *= 3;
          }}
        >
          {t`Show more rows`}
        </button>
      )}
    </section>
  );
}
