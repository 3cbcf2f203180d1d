import { zipSync } from 'fflate';
import readXlsxFile, { type Sheet } from 'read-excel-file/universal';
import { ok } from '../../engine/result';
import { cleanName } from '../../records/names';
import { atRow, type FileResult, refuseFile } from '../remarks';
import { type Grid, ROWS_SEARCHED } from '../table/grid';
import { columnLetters } from '../table/header';
import { checkExtent } from './extent';
import { unpackWorkbook } from './unpack';

/** The sheets of an `.xlsx` file that hold anything. */
export async function readSheets(bytes: Uint8Array): Promise<FileResult<Sheet[]>> {
  if (bytes[0] !== 'P'.charCodeAt(0)) return refuseFile('wrong-kind/not-xlsx');
  try {
    const parts = unpackWorkbook(bytes);
    if (!parts.ok) return parts;
    const refusal = checkExtent(Object.values(parts.value));
    if (refusal) return refusal;
    // The library unpacks large parts in workers that our Content-Security-Policy forbids, so it gets them unpacked.
    const sheets = await readXlsxFile(zipSync(parts.value, { level: 0 }).buffer);
    // A sheet that is only a chart has no data at all.
    return ok(sheets.filter(({ data }) => data?.length > 0));
  } catch (error) {
    const [, row, column] = /at row (\d+),? col (\d+)/.exec(String(error)) ?? [];
    return row
      ? refuseFile('broken-workbook/cell', { where: atRow(Number(row)), column: columnLetters(Number(column) - 1) })
      : refuseFile('broken-workbook');
  }
}

/** A cell as a CSV file would have it. */
function textOf(cell: Sheet['data'][number][number]): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return cleanName(cell);
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  // Excel shows 15 digits, which hides the binary dust of its sums.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  const moment = new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON() ?? '#VALUE!';
  // A length or a time of day is stored as a moment on the workbook's first day.
  return moment < '1900-01-02' ? moment.slice(11, 19) : moment.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

export function* gridOf({ data }: Sheet): Grid {
  for (const [index, cells] of data.slice(0, ROWS_SEARCHED).entries()) {
    yield [
      {
        number: index + 1,
        cells: cells.map(textOf),
        // Numbers are written with a point, as in a file with commas.
        separator: ',',
        eachRowBelow(visit) {
          data.every((row, at) => at <= index || visit({ number: at + 1, cells: row.map(textOf) }));
          return null;
        },
      },
    ];
  }
}
