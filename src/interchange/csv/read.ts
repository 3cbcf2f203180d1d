import { ok, type Problem, problem, type Result } from '../../engine/result';
import type { DateOrder } from '../dates';
import type { Plays } from '../play';
import { Warnings } from '../warnings';
import { isLong } from './header';
import { readLong } from './long';
import { readOccasions } from './occasions';
import { readSheet } from './rows';
import { readWide } from './wide';

export function readCsv(text: string, dateOrder: DateOrder | undefined): Result<Plays, Problem> {
  const warnings = new Warnings('Row');
  const sheet = readSheet(text, warnings);
  if (!sheet.ok) return sheet;
  const occasions = readOccasions(sheet.value, dateOrder, warnings);
  if (!occasions.ok) return occasions;
  const plays = (isLong(sheet.value) ? readLong : readWide)(sheet.value, occasions.value, warnings);
  if (!plays.ok) return plays;
  if (plays.value.length === 0) return problem('no-matches', 'No row of the file has a score.');
  return ok({ plays: plays.value, warnings: warnings.sentences() });
}
