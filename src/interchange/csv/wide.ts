import { ok } from '../../engine/result';
import { nameKey } from '../../engine/text';
import { MAX_COLUMNS, MAX_PLAYERS, tooManyColumns, tooManyPlayers } from '../limits';
import type { Play } from '../play';
import { atRow, type FileResult, refuseFile } from '../remarks';
import type { Warnings } from '../warnings';
import type { DatedRow } from './dated-rows';
import { columnKey, lacksScores } from './header';
import { cell, type Spreadsheet } from './rows';
import { isNumber, meansNoScore, scoreReader } from './scores';
import { markWinners, type PlayerRow } from './winner-cells';

interface PlayerColumn {
  readonly name: string;
  readonly at: number;
}

/** Columns that can hold numbers without being anyone's scores. */
const NOT_A_PLAYER =
  /^(id|no|nr|number|index|row|total|sum|average|avg|rounds?|duration|length|minutes|mins|time|players|playercount|year|month|week|season|notes?|comments?|location|venue|place)$/;

/** A row for each match, and a column for each player. */
export function readWide(
  spreadsheet: Spreadsheet,
  datedRows: readonly DatedRow[],
  warnings: Warnings,
): FileResult<Play[]> {
  if (spreadsheet.titles.length > MAX_COLUMNS) return tooManyColumns(spreadsheet.row);
  const columns = playerColumns(spreadsheet, warnings);
  if (!columns.ok) return columns;
  const scores = spreadsheet.rows.flatMap(({ cells }) => columns.value.flatMap(({ at }) => cells[at] || []));
  const readScore = scoreReader(scores, spreadsheet.separator, warnings);
  const plays: Play[] = [];
  for (const { row, when, game } of datedRows) {
    const mark = cell(spreadsheet, row, 'winner');
    const playerRows: PlayerRow[] = [];
    for (const { name, at } of columns.value) {
      const score = readScore(row.cells[at] ?? '', row.number);
      if (!score.ok) return score;
      if (score.value !== null) playerRows.push({ name, score: score.value, row: row.number, mark });
    }
    if (playerRows.length > MAX_PLAYERS) return tooManyPlayers(atRow(row.number));
    const outcome = markWinners(playerRows, warnings);
    if (!outcome.ok) return outcome;
    if (playerRows.length > 0) plays.push({ game, ...when, ...outcome.value });
    else warnings.add(row.number, 'scoreless-row');
  }
  return ok(plays);
}

function playerColumns(spreadsheet: Spreadsheet, warnings: Warnings): FileResult<PlayerColumn[]> {
  const { date = 0, game, winner, match } = spreadsheet.columns;
  const players = new Map<string, PlayerColumn>();
  for (const [at, name] of spreadsheet.titles.entries()) {
    const filled = spreadsheet.rows.find(({ cells }) => cells[at]);
    if (!filled || [date, game, winner, match].includes(at)) continue;
    const holdsScores = spreadsheet.rows.some(({ cells }) => isNumber(cells[at] ?? ''));
    if (name === '' && holdsScores && at > date) {
      return refuseFile('unnamed-column', { where: atRow(spreadsheet.row), number: at + 1 });
    }
    if (name === '') warnings.add(spreadsheet.row, 'unnamed-column-ignored', { number: at + 1 });
    else if (name === '#' || NOT_A_PLAYER.test(columnKey(name))) {
      warnings.add(spreadsheet.row, 'column-ignored', { column: name });
    } else if (!holdsScores && !meansNoScore(filled.cells[at] ?? '')) {
      warnings.add(filled.number, 'text-column-ignored', { column: name, text: filled.cells[at] ?? '' });
    } else if (players.has(nameKey(name))) {
      return refuseFile('repeated-column', { where: atRow(spreadsheet.row), column: name });
    } else players.set(nameKey(name), { name, at });
  }
  const found = [...players.values()];
  return found.length === 0 || listsPlayers(spreadsheet, found) ? lacksScores(spreadsheet) : ok(found);
}

/** A row for each player, with scores under a title that we do not know. Beside several columns, a `name` is a match's. */
function listsPlayers(spreadsheet: Spreadsheet, scored: readonly PlayerColumn[]): boolean {
  const { player } = spreadsheet.columns;
  if (player === undefined || scored.some(({ at }) => at === player)) return false;
  const namesMatches = scored.length > 1 && columnKey(spreadsheet.titles[player] ?? '') === 'name';
  return !namesMatches && spreadsheet.rows.some(({ cells }) => cells[player]);
}
