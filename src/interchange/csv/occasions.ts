import { ok, type Problem, problem, type Result } from '../../engine/result';
import { type DateOrder, isDate, readDates, type WallTime } from '../dates';
import type { Warnings } from '../warnings';
import { isLong } from './header';
import { cell, type Row, type Sheet } from './rows';

/** A row with when and what was played. */
export interface Occasion {
  readonly row: Row;
  readonly when: WallTime;
  readonly game: string;
}

/** Merged cells are saved as blanks below their first row, so a blank date or game repeats the one above. */
export function readOccasions(
  sheet: Sheet,
  order: DateOrder | undefined,
  warnings: Warnings,
): Result<Occasion[], Problem> {
  const written: { row: Row; place: number; text: string; game: string }[] = [];
  for (const row of sheet.rows) {
    const above = written.at(-1);
    const [ownDate, ownGame] = [cell(sheet, row, 'date'), cell(sheet, row, 'game')];
    const text = ownDate || above?.text;
    const game = ownGame || (isLong(sheet) && !ownDate ? above?.game : '');
    if (!text) return problem('missing-date', `Row ${row.number} has no date.`);
    if (!game && isDate(text)) return problem('missing-game', `Row ${row.number} has no game.`);
    if (!ownDate)
      warnings.add(
        row.number,
        `${ownGame ? 'the date is' : 'the date and game are'} blank, and taken from the row above.`,
      );
    written.push({ row, place: row.number, text, game: game ?? '' });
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
