import { ok } from '../../engine/result';
import { isDate } from '../dates';
import { MAX_MATCHES, tooManyMatches } from '../limits';
import { atRow, type FileResult, type RefusedFile, refuseFile } from '../remarks';
import type { Warnings } from '../warnings';
import { eachRow, withoutTrailingBlanks } from './cells';
import { type Column, columnKey, findHeader, type Header, isLong } from './header';
import { isNumber } from './scores';

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Spreadsheet extends Header {
  readonly rows: readonly Row[];
}

const SUMMARY = /^((grand|sub|overall) ?)?(totals?|sums?|summe|gesamt|average|avg|mean|wins)\b/i;

export function cell({ columns }: Header, row: Row, column: Column): string {
  const at = columns[column];
  return at === undefined ? '' : (row.cells[at] ?? '');
}

/** The rows that hold scores, with clean cells. */
export function readSpreadsheet(text: string, warnings: Warnings): FileResult<Spreadsheet> {
  const found = findHeader(text);
  if (!found.ok) return found;
  const header = found.value;
  const most = isLong(header) ? Number.POSITIVE_INFINITY : MAX_MATCHES;
  const rows: Row[] = [];
  let number = header.row - 1;
  let refusal: RefusedFile | null = null;

  const take = (row: Row): RefusedFile | null => {
    if (row.number === header.row || row.cells.every((text) => text === '')) return null;
    if (isHeaderAgain(header, row)) return checkSameHeader(header, row);
    if (isSummary(header, row)) warnings.add(row.number, 'totals-row');
    else if (isRemark(header, row)) warnings.add(row.number, 'remark-row');
    else return rows.push(row) > most ? tooManyMatches() : checkWidth(header, row, warnings);
    return null;
  };
  eachRow(text.slice(header.offset), header.separator, (cells, fault) => {
    number++;
    refusal = fault ? refuseFile(`broken-quotes/${fault}`, { where: atRow(number) }) : take({ number, cells });
    return !refusal;
  });
  if (refusal) return refusal;
  return rows.length > 0 ? ok({ ...header, rows }) : refuseFile('no-matches/rows');
}

function isHeaderAgain(header: Header, row: Row): boolean {
  const date = cell(header, row, 'date');
  return !/^\d/.test(date) && columnKey(date) === columnKey(header.titles[header.columns.date ?? 0] ?? '');
}

/** Files that were joined repeat their header. */
function checkSameHeader(header: Header, row: Row): RefusedFile | null {
  return withoutTrailingBlanks(row.cells).join().toLowerCase() === header.titles.join().toLowerCase()
    ? null
    : refuseFile('second-table', { where: atRow(row.number) });
}

/** Its label comes first or stands for the game or player. A note further on may begin with any word. */
function isSummary(header: Header, row: Row): boolean {
  const labels = [row.cells.find(Boolean) ?? '', cell(header, row, 'game'), cell(header, row, 'player')];
  return labels.some((text) => SUMMARY.test(text)) && !isDate(cell(header, row, 'date'));
}

/** A row of units, or a note on its own. */
function isRemark(header: Header, row: Row): boolean {
  const scored = (text: string, at: number): boolean => at !== header.columns.date && isNumber(text);
  if (cell(header, row, 'game') || cell(header, row, 'player') || row.cells.some(scored)) return false;
  return !isDate(cell(header, row, 'date'));
}

function checkWidth(header: Header, { number, cells }: Row, warnings: Warnings): RefusedFile | null {
  const extra = cells.slice(header.titles.length).find((text) => text !== '');
  if (extra !== undefined) return refuseFile('extra-cells', { where: atRow(number), text: extra });
  if (isLong(header) && cells.length <= (header.columns.score ?? 0)) {
    return refuseFile('short-row', { where: atRow(number) });
  }
  if (cells.length < header.titles.length) warnings.add(number, 'few-cells');
  return null;
}
