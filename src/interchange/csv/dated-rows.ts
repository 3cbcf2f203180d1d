import { ok } from '../../engine/result';
import { type DateOrder, isDate, readDates, type WallTime } from '../dates';
import { atRow, type FileResult, refuseFile } from '../remarks';
import type { Warnings } from '../warnings';
import { isLong } from './header';
import { cell, type Row, type Spreadsheet } from './rows';

/** A row with when and what was played. */
export interface DatedRow {
  readonly row: Row;
  readonly when: WallTime;
  readonly game: string;
}

/** Merged cells are saved as blanks below their first row, so a blank date or game repeats the one above. */
export function readDatedRows(
  spreadsheet: Spreadsheet,
  order: DateOrder | undefined,
  warnings: Warnings,
): FileResult<DatedRow[]> {
  const written: { row: Row; number: number; text: string; game: string }[] = [];
  for (const row of spreadsheet.rows) {
    const above = written.at(-1);
    const [ownDate, ownGame] = [cell(spreadsheet, row, 'date'), cell(spreadsheet, row, 'game')];
    const text = ownDate || above?.text;
    const game = ownGame || (isLong(spreadsheet) && !ownDate ? above?.game : '');
    if (!text) return refuseFile('missing-date', { where: atRow(row.number) });
    if (!game && isDate(text)) return refuseFile('missing-game', { where: atRow(row.number) });
    if (!ownDate) warnings.add(row.number, ownGame ? 'blank-date' : 'blank-date-and-game');
    written.push({ row, number: row.number, text, game: game ?? '' });
  }
  const dates = readDates(written, order, warnings);
  if (!dates.ok) return dates;
  return ok(
    written.flatMap(({ row, text, game }) => {
      const when = dates.value.get(text);
      return when ? [{ row, when, game }] : [];
    }),
  );
}
