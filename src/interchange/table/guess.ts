import type { PlainRole, Role } from '../answers';
import { isCalendarDate, isDate } from '../dates';
import type { Warnings } from '../warnings';
import { CELLS_SAMPLED, type Column, holdsNumbers, mostly, sampleColumns, withRole } from './column-sample';
import { isDetailTitle } from './details';
import type { Row } from './grid';
import { guessNamedScores } from './guess-players';
import { isNumber } from './scores';
import { GAME_NUMBER, titledColumns } from './titles';
import { isVerdict, readPlace } from './winner-cells';

/** The role of each column; null for one that is left out. */
export type Roles = readonly (Role | null)[];

const ROUND = /^(round|rd|r|hand|hole|runde|manche|ronda)?\d+$/;

/** Guesses the obvious from the titles and the first cells of each column, and warns of what it leaves out. */
export function guessRoles(header: Row, rows: readonly Row[], warnings: Warnings): Roles {
  const all = sampleColumns(header, rows);
  const columns = withoutSideTable(all, header.number, rows.at(-1)?.number ?? 0, warnings);
  guessByTitle(columns, header.number, warnings);
  guessByCells(columns);
  guessScores(columns, header.number, warnings);
  return all.map(({ role }) => role);
}

/** Gives a role that no column has yet to the first free one that fits. */
function offer(columns: readonly Column[], role: PlainRole, fits: (column: Column) => boolean): void {
  const column = withRole(columns, role) ? undefined : columns.find((each) => !each.role && fits(each));
  if (column) column.role = role;
}

/** A pivot table stands to the right of the scores, after an empty column. It begins with labels, or is far shorter. */
function withoutSideTable(columns: Column[], header: number, lastRow: number, warnings: Warnings): Column[] {
  const isEmpty = (column?: Column): boolean => column?.title === '' && column.filled.length === 0;
  const first = columns.find((column, at) => {
    if (!isEmpty(columns[at - 1]) || isEmpty(column)) return false;
    const left = columns.slice(0, at);
    if (left.filter((each) => each.title).length < 3 || !left.some(holdsNumbers)) return false;
    const isNewTitle = titledColumns([column.title]).size > 0 && !left.some(({ key }) => key === column.key);
    const isShort = ({ filled }: Column): boolean =>
      filled.length < CELLS_SAMPLED && (filled.at(-1)?.row ?? header) - header <= (lastRow - header) / 2;
    return holdsNumbers(column) ? columns.slice(at).every(isShort) : !isNewTitle && column.filled.length > 0;
  });
  if (first) warnings.add(header, 'side-table', { column: first.title || columns[first.at + 1]?.title || '' });
  return columns.slice(0, first?.at);
}

function guessByTitle(columns: readonly Column[], header: number, warnings: Warnings): void {
  for (const [role, at] of titledColumns(columns.map(({ title }) => title))) {
    const [column, again] = columns.filter(({ key }) => key === columns[at]?.key);
    if (!column) continue;
    if (again) warnings.addFault(header, 'cost/column', 'repeated-column', { column: column.title });
    const isCount = ['players', 'location'].includes(role) && mostly(column, isNumber);
    if (!isCount) column.role = role;
  }
  const place = withRole(columns, 'place');
  if (place && place.filled.length > 0 && !place.filled.some(({ text }) => readPlace(text))) {
    place.role = /^(place|lugar)$/.test(place.key) && !withRole(columns, 'location') ? 'location' : null;
    if (!place.role) warnings.add(header, 'place-column-ignored');
  }
  for (const column of withRole(columns, 'player') ? columns : [])
    if (isDetailTitle(column.title)) column.role = 'detail';
}

function guessByCells(columns: readonly Column[]): void {
  offer(columns, 'date', (column) => mostly(column, isCalendarDate));
  offer(columns, 'date', (column) => column.key === 'year' && mostly(column, isDate));
  offer(columns, 'winner', (column) => /^(win|result|outcome)$/.test(column.key) && mostly(column, isVerdict));
  // Where only one game is played, “Game” numbers the matches. Titles such as 1830 are numbers too, but larger ones.
  const game = withRole(columns, 'game');
  const numbers = game?.filled.map(({ text }) => Number(text.replace(/^(game)? ?#?/i, ''))) ?? [];
  const counts = numbers.every(Number.isInteger) && numbers.some((number) => number < 100);
  if (game && counts && !withRole(columns, 'match')) game.role = 'match';
}

function guessScores(columns: readonly Column[], header: number, warnings: Warnings): void {
  const numbered = columns.filter(({ key }) => /^(player|name|spieler|joueur|jugador)\d+$/.test(key));
  const theirScores = columns.filter(({ key }) =>
    /^((score|points|punkte|puntos)\d+|(player|p)\d+(score|points))$/.test(key),
  );
  if (numbered.length > 0 && !numbered.some(holdsNumbers)) {
    for (const column of numbered) column.role = 'player';
    for (const column of theirScores) column.role = 'score';
    return;
  }
  const player = withRole(columns, 'player');
  if (player) {
    offer(columns, 'score', (column) => /^(total|totalpoints|vp|victorypoints)$/.test(column.key));
    const rounds = withRole(columns, 'score') ? [] : columns.filter(({ key, role }) => !role && ROUND.test(key));
    for (const column of rounds) column.role = 'score';
    const repeats = ({ filled }: Column): boolean => new Set(filled.map(({ text }) => text)).size <= filled.length / 2;
    offer(columns, 'match', (column) => GAME_NUMBER.test(column.key) && repeats(column));
    if (withRole(columns, 'score') || withRole(columns, 'place')) return;
    const winner = withRole(columns, 'winner');
    if (winner && mostly(winner, isVerdict)) return;
    // Beside several columns of scores, a “Name” is that of the match.
    const scored = columns.filter((column) => !column.role && holdsNumbers(column)).length;
    if (!holdsNumbers(player) && player.filled.length > 0 && (!/^(name|nom|nombre)$/.test(player.key) || scored < 2))
      return;
    player.role = null;
  }
  if (!withRole(columns, 'players') && !withRole(columns, 'score')) guessNamedScores(columns, header, warnings);
}
