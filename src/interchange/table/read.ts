import { ok } from '../../engine/result';
import type { Answers, ReadingContext } from '../answers';
import { checkedPlays } from '../checked-plays';
import { MAX_COLUMNS, MAX_MATCHES, tooManyColumns, tooManyMatches } from '../limits';
import type { FileReading, ReadPlays } from '../read-file';
import { askFor, atRow, type FileResult, refuseFile } from '../remarks';
import { Warnings } from '../warnings';
import { type Grid, type Header, isBlankRow, type Row } from './grid';
import { guessRoles, type Roles } from './guess';
import { findColumns, findHeader } from './header';
import { layoutOf } from './layout';
import { matchLimit } from './match-count';
import { outlineOf } from './outline';
import { playsOfTable } from './plays';
import { isTurnOrder, placedAgainstScores } from './second-looks';
import { columnKey } from './titles';

/** Reads a CSV file or one sheet of a workbook. */
export function readTable(grid: Grid, answers: Answers, context: ReadingContext): FileReading<ReadPlays> {
  const named = Object.keys(answers.columns ?? {});
  const header = findHeader(grid, named);
  if (!header) return refuseFile('no-header');
  if (header.cells.findLastIndex(Boolean) >= MAX_COLUMNS) return tooManyColumns(header.number);
  const given = answers.columns && givenRoles(header, answers.columns);
  const rows = readRows(header, given);
  if (!rows.ok) return rows;
  const absent = named[findColumns(header.cells, named).indexOf(-1)];
  const table = { header, rows: rows.value };

  function attempt(leftOut?: number) {
    const warnings = new Warnings('rows');
    const all = given ?? guessRoles(table.header, table.rows, warnings);
    const roles = all.map((role, at) => (at === leftOut ? null : role));
    const plays = playsOfTable({ ...table, layout: layoutOf(table.header.cells, roles) }, answers, context, warnings);
    return { warnings, roles, plays };
  }

  let read = attempt();
  const rank = given ? -1 : read.roles.indexOf('place');
  const column = header.cells[rank];
  if (read.plays.ok && column !== undefined && ['rank', 'position'].includes(columnKey(column))) {
    if (isTurnOrder(read.plays.value)) {
      read = attempt(rank);
      read.warnings.add(header.number, 'turn-order', { column });
    } else if (!answers.lowestWins) {
      for (const { number } of placedAgainstScores(read.plays.value))
        read.warnings.add(number, 'place-beats-score', { column });
    }
  }

  const outline = outlineOf(header, rows.value, read.roles);
  const plays = read.plays.ok ? checkedPlays(read.plays.value, answers, context, read.warnings) : read.plays;
  const outcome =
    absent === undefined ? plays : askFor('columns', 'missing-column', { where: atRow(header.number), column: absent });
  return outcome.ok ? ok({ kind: 'table', ...outcome.value, table: outline }) : { ...outcome, table: outline };
}

function givenRoles({ cells }: Header, columns: NonNullable<Answers['columns']>): Roles {
  const positions = findColumns(cells, Object.keys(columns));
  const roles = new Map(Object.values(columns).map((role, index) => [positions[index], role]));
  return cells.map((_, at) => roles.get(at) ?? null);
}

/** Once there are more rows than a file may have matches, the matches are counted, so as to stop at the limit. */
function readRows(header: Header, given: Roles | undefined): FileResult<Row[]> {
  const rows: Row[] = [];
  let passesLimit: ((row: Row) => boolean) | undefined;
  let tooMany = false;
  let afterBlank = false;
  const refusal = header.eachRowBelow((row) => {
    const isBlank = isBlankRow(row);
    if (isBlank && afterBlank) return true;
    afterBlank = isBlank;
    if (rows.push(row) <= MAX_MATCHES) return true;
    if (passesLimit) tooMany = passesLimit(row);
    else {
      passesLimit = matchLimit(layoutOf(header.cells, given ?? guessRoles(header, rows, new Warnings('rows'))));
      tooMany = rows.some(passesLimit);
    }
    return !tooMany;
  });
  return refusal ?? (tooMany ? tooManyMatches() : ok(rows));
}
