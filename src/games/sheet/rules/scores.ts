import { range } from '../../../engine/lists';
import { isPresent, othersFrom, type Seat } from '../../../engine/table';
import { hasRounds } from './options';
import { addPoints } from './points';
import type { Round, ScoreSheet } from './sheet';
import { columnOf, columnsOf, type Side, sideOf, sidesOf } from './sides';

/** Several boxes as one: their sum, null if all that are written are blank, and undefined if none is written. */
export function joinBoxes(boxes: readonly (number | null | undefined)[]): number | null | undefined {
  const points = boxes.filter((box) => typeof box === 'number');
  if (points.length > 0) return addPoints(points);
  return boxes.includes(null) ? null : undefined;
}

export function pointsIn(round: Round | undefined, { seats }: Side): number | null | undefined {
  return joinBoxes(seats.map((seat) => round?.[seat]));
}

/** What this seat's box holds in a row, whether it is their own or their team's. */
export function boxOf(sheet: ScoreSheet, round: number, seat: Seat): number | null | undefined {
  return pointsIn(sheet.rounds[round], columnOf(sheet, seat));
}

function emptyIn(sheet: ScoreSheet, round: Round | undefined): Side[] {
  return columnsOf(sheet).filter(({ left, seats }) => !left && seats.every((seat) => round?.[seat] === undefined));
}

/** The row that is being filled. Among categories it is the first with an empty box, or else the last. */
export function openRound(sheet: ScoreSheet): number {
  const { options, rounds } = sheet;
  const first = options.categories.length > 0 ? rounds.findIndex((round) => emptyIn(sheet, round).length > 0) : -1;
  return first >= 0 ? first : rounds.length - 1;
}

/** A seat for each box of the open row that is still empty. There are none once every category is filled. */
export function stillToScore(sheet: ScoreSheet): Seat[] {
  return emptyIn(sheet, sheet.rounds[openRound(sheet)]).map(({ seat }) => seat);
}

export function isDue(sheet: ScoreSheet, seat: Seat): boolean {
  return isPresent(sheet.table, seat) && boxOf(sheet, openRound(sheet), seat) === undefined;
}

/** The first player clockwise from this seat who has another box, and has yet to score in the open row. */
export function nextToScore(sheet: ScoreSheet, seat: Seat): Seat | null {
  const own = columnOf(sheet, seat).seats;
  return othersFrom(sheet.table, seat).find((other) => !own.includes(other) && isDue(sheet, other)) ?? null;
}

/** Null unless the players take turns to score. */
export function whoseTurn(sheet: ScoreSheet): Seat | null {
  const { options, table } = sheet;
  if (!options.takesTurns || !hasRounds(options)) return null;
  return isDue(sheet, table.turn) ? table.turn : nextToScore(sheet, table.turn);
}

/** Null unless there are rounds, and a deal that passes to the left after each. */
export function whoseDeal({ options, table }: ScoreSheet): Seat | null {
  return hasRounds(options) && !options.takesTurns && table.order.length > 1 ? table.turn : null;
}

function isWritten(round: Round | undefined): boolean {
  return Object.keys(round ?? {}).length > 0;
}

/** The rows up to the last with anything written in it. */
export function playedRounds({ rounds }: ScoreSheet): readonly Round[] {
  return rounds.slice(0, rounds.findLastIndex(isWritten) + 1);
}

/** Whether some have scored in the open row, and some have not. */
export function isMidRound(sheet: ScoreSheet): boolean {
  return isWritten(sheet.rounds[openRound(sheet)]) && stillToScore(sheet).length > 0;
}

/** Null for nothing but blanks. */
export function totalOf(rounds: readonly Round[], { seats }: Side): number | null {
  return joinBoxes(seats.map((seat) => joinBoxes(rounds.map((round) => round[seat])))) ?? null;
}

/** By seat, the total of its side. */
export function totals(sheet: ScoreSheet): (number | null)[] {
  const rounds = sheet.options.pickWinner ? [] : sheet.rounds;
  return range(sheet.table.order.length).map((seat) => totalOf(rounds, sideOf(sheet, seat)));
}

export function hasScores(sheet: ScoreSheet): boolean {
  return totals(sheet).some((total) => total !== null);
}

/** The sides whose total has reached the target. Only complete rounds count, so that everyone has had as many. */
export function atTarget(sheet: ScoreSheet): Side[] {
  const { options, rounds } = sheet;
  const { target } = options;
  if (target === null || !hasRounds(options)) return [];
  const complete = rounds.slice(0, -1);
  return sidesOf(sheet).filter((side) => !side.left && (totalOf(complete, side) ?? 0) >= target);
}

/** A side's total after each row; null until its first score. */
export function runningTotals(rounds: readonly Round[], side: Side): (number | null)[] {
  let total: number | null = null;
  return rounds.map((round) => {
    total = joinBoxes([total, pointsIn(round, side)]) ?? null;
    return total;
  });
}
