import { ok, type Problem, problem, type Refused, type Result } from '../../engine/result';
import { isDate } from '../dates';
import { MAX_MATCHES, tooManyMatches } from '../limits';
import { quoted, type Warnings } from '../warnings';
import { eachRow, withoutTrailingBlanks } from './cells';
import { type Column, columnKey, findHeader, type Header, isLong } from './header';
import { isNumber } from './scores';

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Sheet extends Header {
  readonly rows: readonly Row[];
}

const SUMMARY = /^((grand|sub|overall) ?)?(totals?|sums?|summe|gesamt|average|avg|mean|wins)\b/i;

export function cell({ columns }: Header, row: Row, column: Column): string {
  const at = columns[column];
  return at === undefined ? '' : (row.cells[at] ?? '');
}

/** The rows that hold scores, with clean cells. */
export function readSheet(text: string, warnings: Warnings): Result<Sheet, Problem> {
  const found = findHeader(text);
  if (!found.ok) return found;
  const header = found.value;
  const most = isLong(header) ? Number.POSITIVE_INFINITY : MAX_MATCHES;
  const rows: Row[] = [];
  let number = header.row - 1;
  let refusal: Refused<Problem> | null = null;

  const take = (row: Row): Refused<Problem> | null => {
    if (row.number === header.row || row.cells.every((text) => text === '')) return null;
    if (isHeaderAgain(header, row)) return checkSameHeader(header, row);
    if (isSummary(header, row)) warnings.add(row.number, 'a row of totals is not a match, and was left out.');
    else if (isRemark(header, row))
      warnings.add(row.number, 'there is no game, player or score, so the row was left out.');
    else return rows.push(row) > most ? tooManyMatches() : checkWidth(header, row, warnings);
    return null;
  };
  eachRow(text.slice(header.offset), header.separator, (cells, error) => {
    number++;
    refusal = error ? brokenQuotes(number, error.code) : take({ number, cells });
    return !refusal;
  });
  if (refusal) return refusal;
  return rows.length > 0
    ? ok({ ...header, rows })
    : problem('no-matches', 'The file has a header, but no rows of scores below it.');
}

function brokenQuotes(row: number, code: string): Refused<Problem> {
  const fault =
    code === 'InvalidQuotes' ? 'closes in the middle of a cell' : 'is never closed. The file may be cut off';
  return problem('broken-quotes', `Row ${row}: a quotation mark ${fault}.`);
}

function isHeaderAgain(header: Header, row: Row): boolean {
  const date = cell(header, row, 'date');
  return !/^\d/.test(date) && columnKey(date) === columnKey(header.titles[header.columns.date ?? 0] ?? '');
}

/** Files that were joined repeat their header. */
function checkSameHeader(header: Header, row: Row): Refused<Problem> | null {
  return withoutTrailingBlanks(row.cells).join().toLowerCase() === header.titles.join().toLowerCase()
    ? null
    : problem(
        'second-table',
        `Row ${row.number}: a second table with other columns begins here. Save each as its own file.`,
      );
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

function checkWidth(header: Header, { number, cells }: Row, warnings: Warnings): Refused<Problem> | null {
  const extra = cells.slice(header.titles.length).find((text) => text !== '');
  if (extra !== undefined) {
    const message = `Row ${number}: ${quoted(extra)} is beyond the last column of the header. A name or number with the separator in it needs quotation marks.`;
    return problem('extra-cells', message);
  }
  if (isLong(header) && cells.length <= (header.columns.score ?? 0)) {
    return problem('short-row', `Row ${number} stops before its score. The file may be cut off.`);
  }
  if (cells.length < header.titles.length)
    warnings.add(number, 'there are fewer cells than columns; the rest count as blank.');
  return null;
}
