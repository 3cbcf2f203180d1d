import { ok, type Problem, problem, type Result } from '../../engine/result';
import { nameKey } from '../../engine/text';
import { MAX_COLUMNS, MAX_PLAYERS, tooManyColumns, tooManyPlayers } from '../limits';
import type { Play } from '../play';
import { quoted, type Warnings } from '../warnings';
import { columnKey, lacksScores } from './header';
import type { Occasion } from './occasions';
import { cell, type Sheet } from './rows';
import { isNumber, meansNoScore, scoreReader } from './scores';
import { type Entrant, judge } from './verdicts';

interface PlayerColumn {
  readonly name: string;
  readonly at: number;
}

/** Columns that can hold numbers without being anyone's scores. */
const NOT_A_PLAYER =
  /^(id|no|nr|number|index|row|total|sum|average|avg|rounds?|duration|length|minutes|mins|time|players|playercount|year|month|week|season|notes?|comments?|location|venue|place)$/;

/** A row for each match, and a column for each player. */
export function readWide(sheet: Sheet, occasions: readonly Occasion[], warnings: Warnings): Result<Play[], Problem> {
  if (sheet.titles.length > MAX_COLUMNS) return tooManyColumns(sheet.row);
  const columns = playerColumns(sheet, warnings);
  if (!columns.ok) return columns;
  const scores = sheet.rows.flatMap(({ cells }) => columns.value.flatMap(({ at }) => cells[at] || []));
  const readScore = scoreReader(scores, sheet.separator, warnings);
  const plays: Play[] = [];
  for (const { row, when, game } of occasions) {
    const mark = cell(sheet, row, 'winner');
    const entrants: Entrant[] = [];
    for (const { name, at } of columns.value) {
      const score = readScore(row.cells[at] ?? '', row.number);
      if (!score.ok) return score;
      if (score.value !== null) entrants.push({ name, score: score.value, row: row.number, mark });
    }
    if (entrants.length > MAX_PLAYERS) return tooManyPlayers(`Row ${row.number}`);
    const verdict = judge(entrants, warnings);
    if (!verdict.ok) return verdict;
    if (entrants.length > 0) plays.push({ game, ...when, ...verdict.value });
    else warnings.add(row.number, 'nobody has a score, so the row was left out.');
  }
  return ok(plays);
}

function playerColumns(sheet: Sheet, warnings: Warnings): Result<PlayerColumn[], Problem> {
  const { date = 0, game, winner, match } = sheet.columns;
  const players = new Map<string, PlayerColumn>();
  for (const [at, name] of sheet.titles.entries()) {
    const filled = sheet.rows.find(({ cells }) => cells[at]);
    if (!filled || [date, game, winner, match].includes(at)) continue;
    const holdsScores = sheet.rows.some(({ cells }) => isNumber(cells[at] ?? ''));
    if (name === '' && holdsScores && at > date) {
      return problem('unnamed-column', `Row ${sheet.row}: column ${at + 1} holds scores, but has no name on top.`);
    }
    if (name === '' || name === '#' || NOT_A_PLAYER.test(columnKey(name))) {
      warnings.add(sheet.row, `column ${name ? quoted(name) : at + 1} is not a player, and was left out.`);
    } else if (!holdsScores && !meansNoScore(filled.cells[at] ?? '')) {
      const example = quoted(filled.cells[at] ?? '');
      warnings.add(
        filled.number,
        `column ${quoted(name)} holds text such as ${example} and no score, and was left out.`,
      );
    } else if (players.has(nameKey(name))) {
      return problem('repeated-column', `Row ${sheet.row}: there are two columns called ${quoted(name)}.`);
    } else players.set(nameKey(name), { name, at });
  }
  const found = [...players.values()];
  return found.length === 0 || listsPlayers(sheet, found) ? lacksScores(sheet) : ok(found);
}

/** A row for each player, with scores under a title that we do not know. Beside several columns, a `name` is a match's. */
function listsPlayers(sheet: Sheet, scored: readonly PlayerColumn[]): boolean {
  const { player } = sheet.columns;
  if (player === undefined || scored.some(({ at }) => at === player)) return false;
  const namesMatches = scored.length > 1 && columnKey(sheet.titles[player] ?? '') === 'name';
  return !namesMatches && sheet.rows.some(({ cells }) => cells[player]);
}
