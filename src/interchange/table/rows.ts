import { isDate } from '../dates';
import type { Warnings } from '../warnings';
import type { Row } from './grid';
import { cell, cellsAt, type Layout, scoreColumns } from './layout';
import { isNumber } from './scores';
import { columnKey } from './titles';

export interface ScoreRow extends Row {
  readonly afterBlank: boolean;
}

const SUMMARY = /^((grand|sub|overall) ?)?(totals?|sums?|summe|gesamt|average|avg|mean|wins)\b/i;

/** The rows that tell of a match: without blank ones, repeated headers, totals, remarks and those that are cut off. */
export function scoreRows(header: Row, rows: readonly Row[], layout: Layout, warnings: Warnings): ScoreRow[] {
  const kept: ScoreRow[] = [];
  const isHeaderAgain = headerTest(header, layout);
  const addsUpThoseAbove = totalsTest(layout);
  let afterBlank = false;
  for (const row of rows) {
    if (row.fault) {
      warnings.addFault(row.number, 'cost/row', `broken-quotes/${row.fault}`);
      continue;
    }
    if (layout.used.every((at) => !row.cells[at])) {
      afterBlank = true;
      continue;
    }
    if (isHeaderAgain(row)) {
      // Files that were joined repeat their header.
      if (layout.used.every((at) => columnKey(row.cells[at] ?? '') === columnKey(header.cells[at] ?? ''))) continue;
      warnings.addFault(row.number, 'cost/rest', 'second-table');
      break;
    }
    if (isSummary(layout, row) || addsUpThoseAbove(row)) warnings.add(row.number, 'totals-row');
    else if (isRemark(layout, row)) warnings.add(row.number, 'remark-row');
    else if (fitsHeader(header, row, layout, warnings)) {
      kept.push({ ...row, afterBlank });
      afterBlank = false;
    }
  }
  return kept;
}

/** The title of the date column says enough. Without one, all titles must come again. */
function headerTest(header: Row, { columns, used }: Layout): (row: Row) => boolean {
  const telling = (columns.get('date') ?? used).map((at) => ({ at, key: columnKey(header.cells[at] ?? '') }));
  return ({ cells }) =>
    telling.some(({ at }) => /^\D/.test(cells[at] ?? '')) &&
    telling.every(({ at, key }) => columnKey(cells[at] ?? '') === key);
}

/** Its label comes first or stands for the game or player. A note further on may begin with any word. */
function isSummary(layout: Layout, row: Row): boolean {
  const labels = [row.cells.find(Boolean) ?? '', cell(layout, row, 'game'), cell(layout, row, 'player')];
  // In a table with no dates only a label alone is one, as a game may be called “Total War”.
  const isLabel = (text: string): boolean =>
    layout.columns.has('date') ? SUMMARY.test(text) : SUMMARY.exec(text)?.[0] === text.replace(/:$/, '');
  return labels.some(isLabel) && !isDate(cell(layout, row, 'date'));
}

/** Takes rows in their order, and knows totals that have no label: each player's is the sum of their column. */
function totalsTest(layout: Layout): (row: Row) => boolean {
  const columns = layout.named.flatMap(({ scores }) => scores).map((at) => ({ at, sum: 0, largest: 0 }));
  return (row) => {
    const numberAt = (at: number): number => Number(row.cells[at]) || 0;
    const isTotal =
      !cell(layout, row, 'date') &&
      columns.length > 1 &&
      columns.every(({ at, sum }) => Math.abs(numberAt(at) - sum) < 1e-6) &&
      columns.some(({ sum, largest }) => sum > largest);
    for (const column of isTotal ? [] : columns) {
      column.sum += numberAt(column.at);
      column.largest = Math.max(column.largest, numberAt(column.at));
    }
    return isTotal;
  };
}

/** A row of units, or a note on its own. */
function isRemark(layout: Layout, row: Row): boolean {
  const names = layout.nameColumns.some(({ at }) => row.cells[at]);
  if (names || cell(layout, row, 'game') || cell(layout, row, 'winner')) return false;
  return !cellsAt(row, scoreColumns(layout)).some(isNumber) && !isDate(cell(layout, row, 'date'));
}

function fitsHeader(header: Row, { number, cells }: Row, layout: Layout, warnings: Warnings): boolean {
  const width = header.cells.length;
  const extra = cells.slice(width).find((text) => text !== '');
  if (extra !== undefined) {
    // A stray separator in the last column moves no other cell.
    const isHarmless = !layout.used.includes(width - 1) || layout.columns.get('note')?.includes(width - 1) === true;
    warnings.addFault(number, isHarmless ? 'cost/cell' : 'cost/row', 'extra-cells', { text: extra });
    return isHarmless;
  }
  if (layout.rowPerPlayer && cells.length <= (layout.columns.get('score')?.[0] ?? -1)) {
    warnings.addFault(number, 'cost/row', 'short-row');
    return false;
  }
  if (cells.length <= header.cells.findLastIndex(Boolean)) warnings.add(number, 'few-cells');
  return true;
}
