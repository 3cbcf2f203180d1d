import { ok } from '../../engine/result';
import { nameKey } from '../../engine/text';
import { titleKey } from '../../records/names';
import { MAX_MATCHES, MAX_PLAYERS, tooManyMatches, tooManyPlayers } from '../limits';
import type { Play } from '../play';
import { atRow, type FileResult, refuseFile } from '../remarks';
import type { Warnings } from '../warnings';
import type { DatedRow } from './dated-rows';
import { cell, type Spreadsheet } from './rows';
import { meansNoScore, type ScoreReader, scoreReader } from './scores';
import { isYes, markWinners, type PlayerRow, readPlace } from './winner-cells';

interface MatchRows {
  readonly first: DatedRow;
  readonly id: string;
  readonly key: string;
  readonly names: Set<string>;
  readonly playerRows: PlayerRow[];
}

/** A row for each player in each match. */
export function readLong(whole: Spreadsheet, datedRows: readonly DatedRow[], warnings: Warnings): FileResult<Play[]> {
  const spreadsheet = withoutVenues(whole, warnings);
  const matches = splitIntoMatches(spreadsheet, datedRows, warnings);
  if (!matches.ok) return matches;
  const plays: Play[] = [];
  for (const { first, id, playerRows } of matches.value) {
    const outcome = markWinners(playerRows, warnings);
    if (!outcome.ok) return outcome;
    if (spreadsheet.columns.winner !== undefined && !outcome.value.decided) {
      warnings.add(first.row.number, 'no-winner-marked');
    }
    const ignored = isYes(cell(spreadsheet, first.row, 'ignored'));
    plays.push({ game: first.game, ...first.when, ...outcome.value, ...(id && { id }), ...(ignored && { ignored }) });
  }
  return ok(plays);
}

/** A `place` column with no number in it says where people played. */
function withoutVenues(spreadsheet: Spreadsheet, warnings: Warnings): Spreadsheet {
  const places = spreadsheet.rows.map((row) => cell(spreadsheet, row, 'place')).filter((text) => text !== '');
  if (places.length === 0 || places.some(readPlace)) return spreadsheet;
  warnings.add(spreadsheet.row, 'place-column-ignored');
  return { ...spreadsheet, columns: { ...spreadsheet.columns, place: undefined } };
}

function splitIntoMatches(
  spreadsheet: Spreadsheet,
  datedRows: readonly DatedRow[],
  warnings: Warnings,
): FileResult<MatchRows[]> {
  const scores = spreadsheet.rows.map((row) => cell(spreadsheet, row, 'score'));
  const readScore = scoreReader(scores, spreadsheet.separator, warnings);
  const matches: MatchRows[] = [];
  const withId = new Map<string, MatchRows>();
  const ids = new Set<string>();
  for (const dated of datedRows) {
    const { row, when, game } = dated;
    const playerRow = readPlayerRow(spreadsheet, dated, readScore, warnings);
    if (!playerRow.ok) return playerRow;
    const name = nameKey(playerRow.value.name);
    const id = cell(spreadsheet, row, 'match');
    const key = `${id}\n${when.date}\n${titleKey(game)}`;
    const last = matches.at(-1);
    let match = id ? withId.get(key) : last?.key === key && !last.names.has(name) ? last : undefined;
    if (!match) {
      if (ids.has(id)) warnings.add(row.number, 'reused-match-id');
      match = { first: dated, id, key, names: new Set(), playerRows: [] };
      if (matches.push(match) > MAX_MATCHES) return tooManyMatches();
      if (id) {
        withId.set(key, match);
        ids.add(id);
      }
    }
    if (match.names.has(name) && !playerRow.value.guest) {
      warnings.add(row.number, 'player-twice', { name: playerRow.value.name });
    }
    match.names.add(name);
    if (match.playerRows.push(playerRow.value) > MAX_PLAYERS) return tooManyPlayers(atRow(row.number));
  }
  return ok(matches);
}

function readPlayerRow(
  spreadsheet: Spreadsheet,
  { row }: DatedRow,
  readScore: ScoreReader,
  warnings: Warnings,
): FileResult<PlayerRow> {
  const name = cell(spreadsheet, row, 'player');
  if (!name) return refuseFile('missing-player', { where: atRow(row.number) });
  const score = readScore(cell(spreadsheet, row, 'score'), row.number);
  if (!score.ok) return score;
  const placeText = cell(spreadsheet, row, 'place');
  const place = readPlace(placeText);
  if (!place && !meansNoScore(placeText) && placeText !== '0') {
    return refuseFile('bad-place', { where: atRow(row.number), text: placeText });
  }
  const mark = cell(spreadsheet, row, 'winner');
  if (score.value === null && !place && !mark) warnings.add(row.number, 'no-score');
  const guest = isYes(cell(spreadsheet, row, 'guest'));
  return ok({ name, score: score.value, row: row.number, mark, ...(place && { place }), ...(guest && { guest }) });
}
