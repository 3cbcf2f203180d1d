import type { PlainRole, Role } from '../answers';
import type { Row } from './grid';
import { isNumber, meansNoScore } from './scores';
import { columnKey } from './titles';

/** A column while its role is being guessed. */
export interface Column {
  readonly at: number;
  readonly title: string;
  readonly key: string;
  /** Its first cells that say something, with their rows. */
  readonly filled: readonly { readonly text: string; readonly row: number }[];
  role: Role | null;
}

export const CELLS_SAMPLED = 200;

export function sampleColumns(header: Row, rows: readonly Row[]): Column[] {
  return header.cells.map((title, at): Column => {
    const filled = [];
    for (const { cells, number } of rows) {
      const text = cells[at] ?? '';
      if (!meansNoScore(text) && filled.push({ text, row: number }) >= CELLS_SAMPLED) break;
    }
    return { at, title, key: columnKey(title), filled, role: null };
  });
}

export function holdsNumbers({ filled }: Column): boolean {
  return filled.some(({ text }) => isNumber(text));
}

export function mostly({ filled }: Column, test: (text: string) => boolean): boolean {
  return filled.filter(({ text }) => test(text)).length > filled.length / 2;
}

export function withRole(columns: readonly Column[], role: PlainRole): Column | undefined {
  return columns.find((column) => column.role === role);
}
