import { ok } from '../../engine/result';
import type { DateOrder } from '../dates';
import type { Plays } from '../play';
import { type FileResult, refuseFile } from '../remarks';
import { Warnings } from '../warnings';
import { readDatedRows } from './dated-rows';
import { isLong } from './header';
import { readLong } from './long';
import { readSpreadsheet } from './rows';
import { readWide } from './wide';

export function readCsv(text: string, dateOrder: DateOrder | undefined): FileResult<Plays> {
  const warnings = new Warnings('rows');
  const spreadsheet = readSpreadsheet(text, warnings);
  if (!spreadsheet.ok) return spreadsheet;
  const datedRows = readDatedRows(spreadsheet.value, dateOrder, warnings);
  if (!datedRows.ok) return datedRows;
  const plays = (isLong(spreadsheet.value) ? readLong : readWide)(spreadsheet.value, datedRows.value, warnings);
  if (!plays.ok) return plays;
  if (plays.value.length === 0) return refuseFile('no-matches/scores');
  return ok({ plays: plays.value, warnings: warnings.list() });
}
