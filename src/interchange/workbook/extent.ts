import { Parser } from 'saxen';
import { MAX_SHEET_CELLS } from '../limits';
import { type RefusedFile, refuseFile } from '../remarks';
import { columnLetters } from '../table/header';

/** Excel has no more. */
const MOST_ROWS = 1_048_576;

/**
 * The library fills in every cell up to the last, so one far corner of a small file could take all memory. It throws at
 * an address that no workbook has.
 */
export function checkExtent(parts: readonly Uint8Array[]): RefusedFile | null {
  let cells = 0;
  for (const part of parts) {
    const { rows, filledRows, columns } = extentOf(new TextDecoder().decode(part));
    cells += rows + filledRows * columns;
    if (cells > MAX_SHEET_CELLS)
      return refuseFile('too-large/sheet', {
        cell: `${columnLetters(Math.max(0, columns - 1))}${rows}`,
        cells: MAX_SHEET_CELLS,
      });
  }
  return null;
}

/** Cells that are only coloured or bordered count among the `rows`, and not otherwise. */
function extentOf(xml: string): { rows: number; filledRows: number; columns: number } {
  const extent = { rows: 0, filledRows: 0, columns: 0 };
  if (!xml.includes('sheetData')) return extent;
  const parser = new Parser().on('openTag', (name, attributes, _, isEmpty) => {
    const tag = name.slice(name.indexOf(':') + 1);
    const address = tag === 'row' || tag === 'c' ? attributes().r : undefined;
    if (address === undefined) return;
    const [, letters = '', digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    if (!(Number(digits) <= MOST_ROWS)) throw new RangeError(address);
    extent.rows = Math.max(extent.rows, Number(digits));
    if (isEmpty || tag === 'row') return;
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    extent.filledRows = extent.rows;
    extent.columns = Math.max(extent.columns, column);
  });
  parser.parse(xml);
  return extent;
}
