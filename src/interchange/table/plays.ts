import { ok } from '../../engine/result';
import { nameKey } from '../../engine/text';
import { cleanName } from '../../records/names';
import type { Answers, ReadingContext } from '../answers';
import { isDate } from '../dates';
import { MAX_MATCHES, MAX_PLAYERS, tooManyMatches, tooManyPlayers } from '../limits';
import type { NumberedPlay } from '../play';
import { askFor, atRow, type FileResult, type RefusedFile, refuseFile } from '../remarks';
import type { Warnings } from '../warnings';
import { readDatedRows } from './dated-rows';
import { type Header, isBlankRow, type Row } from './grid';
import { cellsAt, type Layout, scoreColumns } from './layout';
import { splitIntoMatches } from './matches';
import { playFrom } from './play';
import { scoreRows } from './rows';
import { isNumber, scoreReader } from './scores';
import type { TableReading } from './seats';
import { asWonAndLost } from './second-looks';

export interface Table {
  readonly header: Header;
  readonly rows: readonly Row[];
  readonly layout: Layout;
}

/** The plays of a table whose columns have their roles. */
export function playsOfTable(
  { header, rows: all, layout }: Table,
  answers: Answers,
  { names = [] }: ReadingContext,
  warnings: Warnings,
): FileResult<NumberedPlay[]> {
  const everyone = [...new Map(answers.everyone?.map(cleanName).map((name) => [nameKey(name), name])).values()].filter(
    Boolean,
  );
  if (all.every(isBlankRow)) return refuseFile('no-matches/rows');
  const missing = missingAnswer(header, layout, { ...answers, everyone });
  if (missing) return missing;
  const rows = scoreRows(header, all, layout, warnings);
  if (rows.length === 0) return warnings.firstFault ?? refuseFile('no-matches/rows');
  const dated = readDatedRows(rows, layout, answers, warnings);
  if (!dated.ok) return dated;
  const matches = splitIntoMatches(dated.value, layout, warnings);
  if (matches.length > MAX_MATCHES) return tooManyMatches();

  const scores = scoreColumns(layout);
  const known = new Set([...names, ...everyone, ...layout.named.map(({ name }) => name)].map(nameKey));
  const reading: TableReading = {
    layout,
    readScore: scoreReader(
      rows.flatMap((row) => cellsAt(row, scores)),
      header.separator,
      warnings,
    ),
    everyone,
    regulars: regularsOf(rows, layout),
    isKnown: (name) => known.has(nameKey(name)),
    warnings,
  };
  const plays: NumberedPlay[] = [];
  for (const match of matches) {
    const [{ row }] = match;
    const overfull = layout.rowPerPlayer && match[MAX_PLAYERS];
    if (overfull) return tooManyPlayers(atRow(overfull.row.number));
    const play = playFrom(reading, match);
    if (play && play.players.length > MAX_PLAYERS) return tooManyPlayers(atRow(row.number));
    if (play) plays.push({ number: row.number, play });
  }
  const wonAndLost = !answers.lowestWins && !layout.columns.has('winner') && asWonAndLost(plays);
  if (wonAndLost) warnings.add(header.number, 'won-or-lost');
  return ok(wonAndLost || plays);
}

function missingAnswer(header: Header, { columns, nameColumns, named }: Layout, answers: Answers): RefusedFile | null {
  const where = atRow(header.number);
  const { game = '', date, everyone = [] } = answers;
  if (!columns.has('game') && !cleanName(game)) return askFor('game', 'missing-column/game', { where });
  if (date && !isDate(date)) return askFor('date', 'bad-date/answer', { text: date });
  if (!columns.has('date') && !date) return askFor('date', 'missing-column/date', { where });
  if (nameColumns.length + named.length + everyone.length === 0) {
    if (columns.has('winner')) return askFor('everyone', 'missing-column/everyone', { where });
    if (columns.has('score')) return askFor('columns', 'missing-column', { where, column: 'player' });
    return answers.columns ? null : askFor('columns', 'missing-column/scores', { where });
  }
  // A list of players and nothing else is more likely a table whose scores have a title that we do not know.
  const hasOutcome = columns.has('score') || columns.has('place') || columns.has('winner') || named.length > 0;
  return hasOutcome || answers.columns ? null : askFor('columns', 'missing-column', { where, column: 'score' });
}

function regularsOf(rows: readonly Row[], { named, columns }: Layout): string[] {
  if (!columns.has('winner')) return [];
  const hasScore = (row: Row, scores: readonly number[]): boolean => cellsAt(row, scores).some(isNumber);
  const scored = rows.filter((row) => named.some(({ scores }) => hasScore(row, scores)));
  return named.filter(({ scores }) => scored.every((row) => hasScore(row, scores))).map(({ name }) => name);
}
