import type { Role } from '../answers';
import { isDetailTitle } from './details';
import type { Row } from './grid';
import type { Roles } from './guess';
import { scoreOwner } from './guess-players';
import { columnLetters, columnNames } from './header';
import { isVerdict, splitNames } from './winner-cells';

export interface ColumnOutline {
  /** Its key in `Answers['columns']`. */
  readonly name: string;
  readonly title: string;
  readonly letters: string;
  /** Its first cells that are filled. */
  readonly examples: readonly string[];
  readonly role: Role | null;
  /** Whose scores it would hold, by its title. */
  readonly owner: string;
  /** Its title is that of a further column of our own export. */
  readonly isDetail: boolean;
}

/** What each column was taken for. */
export interface TableOutline {
  /** Without those that are wholly empty. */
  readonly columns: readonly ColumnOutline[];
  /** The first names in its `winner` cells. */
  readonly winners: readonly string[];
}

const EXAMPLES = 3;
const LONGEST_EXAMPLE = 40;
const ROWS_OUTLINED = 2000;

export function outlineOf(header: Row, all: readonly Row[], roles: Roles): TableOutline {
  const rows = all.slice(0, ROWS_OUTLINED);
  const cellsOf = (at: number): string[] => rows.flatMap(({ cells }) => cells[at] || []);
  const columns = columnNames(header.cells).map((name, at) => ({
    name,
    title: header.cells[at] ?? '',
    letters: columnLetters(at),
    examples: cellsOf(at)
      .slice(0, EXAMPLES)
      .map((text) => text.slice(0, LONGEST_EXAMPLE)),
    role: roles[at] ?? null,
    owner: scoreOwner(header.cells[at] ?? '') ?? header.cells[at] ?? '',
    isDetail: isDetailTitle(header.cells[at] ?? ''),
  }));
  const marks = roles.flatMap((role, at) => (role === 'winner' ? cellsOf(at) : [])).filter((text) => !isVerdict(text));
  return {
    columns: columns.filter(({ title, examples }) => title !== '' || examples.length > 0),
    winners: [...new Set(marks.flatMap((text) => splitNames(text, () => false)))],
  };
}
