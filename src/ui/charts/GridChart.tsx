import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { scaleLinear } from 'd3';
import type { ComponentChildren } from 'preact';
import { fillOf, type Person } from '../person';
import { isolated, listOf } from '../words';
import { Explorer } from './Explorer';
import { Figure } from './Figure';
import './grid-chart.css';

export interface GridCell {
  /** Up to four characters, for the cell itself. */
  readonly text: string;
  /** From 0 to 1: how strongly the cell is coloured. */
  readonly strength: number;
  /** A sentence, shown when the cell is touched. */
  readonly detail: string;
}

interface GridChartProps {
  readonly title: string;
  readonly people: readonly Person[];
  /** What the rows are, for the table: "Asker". */
  readonly rowHeading: string;
  /** Null where there is nothing to tell. Both are indexes into `people`. */
  cell(row: number, column: number): GridCell | null;
  /** How to read it, shown until a cell is touched. */
  readonly note: string;
}

// The fill stays faint enough for plain ink to be read on it in both themes.
const tint = scaleLinear([0, 1], [4, 38]).clamp(true);

/** Everyone against everyone. */
export function GridChart({ title, people, rowHeading, cell, note }: GridChartProps): ComponentChildren {
  const picked = useSignal<number | null>(null);
  const size = people.length;
  const names = people.map(({ name }) => name);
  const cells = people.map((_, row) => people.map((_, column) => cell(row, column)));
  const describe = (item: number): string => {
    const [row, column] = [Math.floor(item / size), item % size];
    const pair = [...new Set([row, column])].map((index) => isolated(names[index] ?? ''));
    return cells[row]?.[column]?.detail ?? t`${{ players: listOf(pair) }}: nothing to compare`;
  };
  const table = {
    head: [rowHeading, ...names],
    length: size,
    row: (row: number) => [names[row] ?? '', ...(cells[row] ?? []).map((found) => found?.text ?? '–')],
  };

  return (
    <Figure
      title={title}
      table={table}
      note={picked.value === null || picked.value >= size ** 2 ? note : describe(picked.value)}
    >
      <Explorer
        label={title}
        class={size > 7 ? 'grid-chart grid-crowded' : 'grid-chart'}
        style={{ '--size': size, '--letters': Math.max(2, ...cells.flat().map((found) => found?.text.length ?? 0)) }}
        count={size ** 2}
        picked={picked}
        strides={{ across: 1, down: size }}
        describe={describe}
      >
        <span />
        {people.map((person, column) => (
          <Initials key={column} person={person} />
        ))}
        {people.map((person, row) => [
          <span key="name" class="grid-name">
            <Initials person={person} />
            <bdi class="one-line">{person.name}</bdi>
          </span>,
          cells[row]?.map((found, column) => (
            <span
              key={column}
              class="grid-cell"
              data-item={row * size + column}
              data-picked={picked.value === row * size + column}
              style={found ? { '--share': `${tint(found.strength)}%` } : undefined}
            >
              {found?.text ?? (row === column ? '' : '·')}
            </span>
          )),
        ])}
      </Explorer>
    </Figure>
  );
}

function Initials({ person }: { readonly person: Person }): ComponentChildren {
  return (
    <b class="grid-initials" style={{ background: fillOf(person) }}>
      {person.initials}
    </b>
  );
}
