import type { RefusedFile } from '../remarks';

export type QuoteFault = 'inside-cell' | 'unclosed' | 'after-space';

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Why a line of a CSV file could not be split into cells. It then has none. */
  readonly fault?: QuoteFault;
}

/** A row that may be the header. */
export interface Header extends Row {
  /** That of a CSV file. It hints at how numbers are written. */
  readonly separator: string;
  /** Hands over the rows below it, until `visit` returns false. It gives a refusal if too many have faults. */
  eachRowBelow(visit: (row: Row) => boolean): RefusedFile | null;
}

/** The first rows of a CSV file or a workbook's sheet, each in every way that it can be split into cells. */
export type Grid = Iterable<readonly Header[]>;

/** The header is looked for in so many rows. */
export const ROWS_SEARCHED = 100;

export function isBlankRow({ cells, fault }: Row): boolean {
  return !fault && cells.every((text) => text === '');
}
