import { ok } from '../../engine/result';
import { nameKey } from '../../engine/text';
import { sameJson } from '../../records/order';
import type { Answers, ReadingContext } from '../answers';
import type { FileReading } from '../read-file';
import { askFor, refuseFile } from '../remarks';
import { readTable } from '../table/read';
import { gridOf, readSheets } from './sheets';

/** Reads the sheet that the answers name. Without one it asks, unless only one sheet can be a table of scores. */
export async function readWorkbook(bytes: Uint8Array, answers: Answers, context: ReadingContext): Promise<FileReading> {
  const all = await readSheets(bytes);
  if (!all.ok) return all;
  if (all.value.length === 0) return refuseFile('empty');
  const sheets = all.value.map(({ sheet }) => sheet);
  const { sheet: wanted } = answers;
  const exact = all.value.filter(({ sheet }) => sheet === wanted);
  const chosen =
    exact.length > 0
      ? exact
      : all.value.filter(({ sheet }) => wanted === undefined || nameKey(sheet) === nameKey(wanted));
  const readings = chosen.map((sheet) => ({ sheet: sheet.sheet, reading: readTable(gridOf(sheet), answers, context) }));
  const [first, ...others] = readings.length > 1 ? readings.filter(({ reading }) => holdsScores(reading)) : readings;
  if (!first || others.some(({ reading }) => !isCopy(reading, first.reading))) {
    const code = chosen.length === 0 ? 'which-sheet/unknown' : 'which-sheet';
    return { ...askFor('sheet', code, { sheet: wanted ?? '' }), sheets };
  }
  const { sheet, reading } = first;
  if (!reading.ok) return { ...reading, sheets, sheet };
  const picked = readings.length > 1 ? [{ code: 'other-sheets', values: { sheet } } as const] : [];
  return ok({ ...reading.value, warnings: [...picked, ...reading.value.warnings], sheets, sheet });
}

/** It can be read, or has dates and lacks only an answer. */
function holdsScores(reading: FileReading): boolean {
  if (reading.ok) return true;
  return reading.needs !== 'columns' && (reading.table?.columns.some(({ role }) => role === 'date') ?? false);
}

function isCopy(one: FileReading, other: FileReading): boolean {
  return one.ok && other.ok && sameJson(one.value, other.value);
}
