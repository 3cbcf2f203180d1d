import { ok } from '../../engine/result';
import { cleanName } from '../../records/names';
import type { Answers } from '../answers';
import { isDate, type WallTime } from '../dates';
import { withDates } from '../file-dates';
import type { FileResult } from '../remarks';
import type { Warnings } from '../warnings';
import { cell, type Layout } from './layout';
import type { ScoreRow } from './rows';
import { isBlank } from './scores';

/** A row with when and what was played, and the file's id for its match. */
export interface DatedRow {
  readonly row: ScoreRow;
  readonly when: WallTime;
  readonly game: string;
  readonly id: string;
}

/** Merged cells are saved as blanks below their first row, so a blank date, game or id repeats the one above. */
export function readDatedRows(
  rows: readonly ScoreRow[],
  layout: Layout,
  answers: Answers,
  warnings: Warnings,
): FileResult<DatedRow[]> {
  const hasDates = layout.columns.has('date');
  const givenGame = cleanName(answers.game ?? '');
  const written: { row: ScoreRow; number: number; text: string; game: string; id: string }[] = [];
  for (const row of rows) {
    const { number } = row;
    const above = written.at(-1);
    const [ownDate, ownGame] = [cell(layout, row, 'date'), cell(layout, row, 'game')];
    const ownId = cell(layout, row, 'match');
    const continued = layout.rowPerPlayer && !ownDate ? above : undefined;
    const text = ownDate || above?.text || answers.date || '';
    const game = ownGame || continued?.game || givenGame;
    if (!game && isDate(text)) {
      warnings.addFault(number, 'cost/row', 'missing-game');
      continue;
    }
    const lacksGame = !ownGame && layout.columns.has('game');
    if (hasDates && !ownDate && above) warnings.add(number, lacksGame ? 'blank-date-and-game' : 'blank-date');
    const id = isBlank(ownId) ? (continued?.id ?? '') : ownId.replace(/^(\d+)\.0+$/, '$1');
    written.push({ row, number, text, game, id });
  }
  const dated = withDates(written, answers, 'cost/row', warnings);
  if (!dated.ok) return dated;
  return ok(dated.value.flatMap(({ item: { row, game, id }, when }) => (game ? [{ row, when, game, id }] : [])));
}
