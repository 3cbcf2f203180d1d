import { ok, type Problem, problem, type Result } from '../../engine/result';
import { nameKey } from '../../engine/text';
import { titleKey } from '../../records/names';
import { MAX_MATCHES, MAX_PLAYERS, tooManyMatches, tooManyPlayers } from '../limits';
import type { Play } from '../play';
import { quoted, type Warnings } from '../warnings';
import type { Occasion } from './occasions';
import { cell, type Sheet } from './rows';
import { meansNoScore, type ScoreReader, scoreReader } from './scores';
import { type Entrant, isYes, judge, readPlace } from './verdicts';

interface Group {
  readonly first: Occasion;
  readonly id: string;
  readonly key: string;
  readonly names: Set<string>;
  readonly entrants: Entrant[];
}

/** A row for each player in each match. */
export function readLong(whole: Sheet, occasions: readonly Occasion[], warnings: Warnings): Result<Play[], Problem> {
  const sheet = withoutVenues(whole, warnings);
  const groups = groupRows(sheet, occasions, warnings);
  if (!groups.ok) return groups;
  const plays: Play[] = [];
  for (const { first, id, entrants } of groups.value) {
    const verdict = judge(entrants, warnings);
    if (!verdict.ok) return verdict;
    if (sheet.columns.winner !== undefined && !verdict.value.decided) {
      warnings.add(first.row.number, 'no winner is marked in this match, so the scores decide.');
    }
    const ignored = isYes(cell(sheet, first.row, 'ignored'));
    plays.push({ game: first.game, ...first.when, ...verdict.value, ...(id && { id }), ...(ignored && { ignored }) });
  }
  return ok(plays);
}

/** A `place` column with no number in it says where people played. */
function withoutVenues(sheet: Sheet, warnings: Warnings): Sheet {
  const places = sheet.rows.map((row) => cell(sheet, row, 'place')).filter((text) => text !== '');
  if (places.length === 0 || places.some(readPlace)) return sheet;
  warnings.add(sheet.row, 'the “place” column holds no places such as 1 or 2, and was left out.');
  return { ...sheet, columns: { ...sheet.columns, place: undefined } };
}

function groupRows(sheet: Sheet, occasions: readonly Occasion[], warnings: Warnings): Result<Group[], Problem> {
  const scores = sheet.rows.map((row) => cell(sheet, row, 'score'));
  const readScore = scoreReader(scores, sheet.separator, warnings);
  const groups: Group[] = [];
  const withId = new Map<string, Group>();
  const ids = new Set<string>();
  for (const occasion of occasions) {
    const { row, when, game } = occasion;
    const entrant = readEntrant(sheet, occasion, readScore, warnings);
    if (!entrant.ok) return entrant;
    const name = nameKey(entrant.value.name);
    const id = cell(sheet, row, 'match');
    const key = `${id}\n${when.date}\n${titleKey(game)}`;
    const last = groups.at(-1);
    let group = id ? withId.get(key) : last?.key === key && !last.names.has(name) ? last : undefined;
    if (!group) {
      if (ids.has(id))
        warnings.add(row.number, 'the match id was used for another date or game, so this is a match of its own.');
      group = { first: occasion, id, key, names: new Set(), entrants: [] };
      if (groups.push(group) > MAX_MATCHES) return tooManyMatches();
      if (id) {
        withId.set(key, group);
        ids.add(id);
      }
    }
    if (group.names.has(name) && !entrant.value.guest) {
      warnings.add(row.number, `${quoted(entrant.value.name)} is in this match twice.`);
    }
    group.names.add(name);
    if (group.entrants.push(entrant.value) > MAX_PLAYERS) return tooManyPlayers(`Row ${row.number}`);
  }
  return ok(groups);
}

function readEntrant(
  sheet: Sheet,
  { row }: Occasion,
  readScore: ScoreReader,
  warnings: Warnings,
): Result<Entrant, Problem> {
  const name = cell(sheet, row, 'player');
  if (!name) return problem('missing-player', `Row ${row.number} has no player.`);
  const score = readScore(cell(sheet, row, 'score'), row.number);
  if (!score.ok) return score;
  const placeText = cell(sheet, row, 'place');
  const place = readPlace(placeText);
  if (!place && !meansNoScore(placeText) && placeText !== '0') {
    return problem('bad-place', `Row ${row.number}: the place ${quoted(placeText)} is not a number such as 1 or 2.`);
  }
  const mark = cell(sheet, row, 'winner');
  if (score.value === null && !place && !mark)
    warnings.add(row.number, 'the player has no score, and is kept without one.');
  const guest = isYes(cell(sheet, row, 'guest'));
  return ok({ name, score: score.value, row: row.number, mark, ...(place && { place }), ...(guest && { guest }) });
}
