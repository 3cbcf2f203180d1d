import type { Seat } from '../../../engine/table';
import { fitTeams } from '../../../engine/teams';
import { nameKey } from '../../../engine/text';
import type { Options } from './options';
import { joinBoxes, playedRounds } from './scores';
import type { Round, ScoreSheet } from './sheet';
import { kindOf, sharesBoxes } from './sides';

/** The rows that there will be. A category keeps its scores when it is moved, or renamed in its place. */
function rowsFor(sheet: ScoreSheet, { categories }: Options): readonly Round[] {
  const [before, after] = [sheet.options.categories.map(nameKey), categories.map(nameKey)];
  if (after.length === 0) return before.length === 0 ? sheet.rounds : [...playedRounds(sheet)];
  return after.map((name, row) => {
    if (before.includes(name)) return sheet.rounds[before.indexOf(name)] ?? {};
    return (after.some((other) => other === before[row]) ? undefined : sheet.rounds[row]) ?? {};
  });
}

/** Whether a row that holds a score would be lost. */
export function dropsScores(sheet: ScoreSheet, options: Options): boolean {
  const kept = rowsFor(sheet, options);
  return sheet.rounds.some((round) => Object.values(round).some(Boolean) && !kept.includes(round));
}

/** A team's boxes stay with the team when the player who wrote them moves to another. */
function keptByTeams(round: Round, before: Options['teams'], after: Options['teams']): Round {
  const moved: Record<Seat, number | null> = {};
  for (const [seat, team] of before.entries()) {
    const heir = after.includes(team) ? after.indexOf(team) : seat;
    const points = joinBoxes([moved[heir], round[seat]]);
    if (points !== undefined) moved[heir] = points;
  }
  return moved;
}

export function withOptions(sheet: ScoreSheet, wanted: Options): ScoreSheet {
  const options = { ...wanted, teams: wanted.kind === 'teams' ? fitTeams(wanted.teams, sheet.table.order.length) : [] };
  const changed = { ...sheet, options };
  const rows = rowsFor(sheet, options);
  const teamsShare = [sheet, changed].every((each) => kindOf(each) === 'teams') && sharesBoxes(sheet);
  const rounds = teamsShare ? rows.map((round) => keptByTeams(round, sheet.options.teams, options.teams)) : rows;
  return {
    ...changed,
    rounds: rounds.length > 0 ? rounds : [{}],
    picked: kindOf(changed) === kindOf(sheet) ? sheet.picked : null,
  };
}
