import { range } from '../../../engine/lists';
import { isPresent, type Seat } from '../../../engine/table';
import { teamCount } from '../../../engine/teams';
import { kindFor } from '../../../records/titles';
import type { ScoreSheet } from './sheet';

/** One player, a team, or the whole table against the game. */
export interface Side {
  /** Clockwise, leavers included. */
  readonly seats: readonly Seat[];
  /** Stands for them all: the first who is still playing. */
  readonly seat: Seat;
  /** Whether all of them have left. */
  readonly left: boolean;
}

export function kindOf({ options, table }: ScoreSheet): ReturnType<typeof kindFor> {
  return kindFor(options, table.order.length);
}

export function isAgainstTheGame(sheet: ScoreSheet): boolean {
  return kindOf(sheet) === 'cooperative' || kindOf(sheet) === 'solo';
}

/** Whether those on one side have one box between them in each row. */
export function sharesBoxes(sheet: ScoreSheet): boolean {
  return kindOf(sheet) === 'cooperative' || (kindOf(sheet) === 'teams' && !sheet.options.memberScores);
}

function sideOfSeats({ table }: ScoreSheet, seats: readonly Seat[]): Side {
  const playing = seats.find((seat) => isPresent(table, seat));
  return { seats, seat: playing ?? seats[0] ?? 0, left: playing === undefined };
}

/** Those who win or lose together with this seat. */
export function sideOf(sheet: ScoreSheet, seat: Seat): Side {
  const { order } = sheet.table;
  const { teams } = sheet.options;
  if (kindOf(sheet) === 'cooperative') return sideOfSeats(sheet, order);
  return sideOfSeats(sheet, kindOf(sheet) === 'teams' ? order.filter((each) => teams[each] === teams[seat]) : [seat]);
}

/** Teams by their number, and players clockwise. */
export function sidesOf(sheet: ScoreSheet): Side[] {
  const { order } = sheet.table;
  const { teams } = sheet.options;
  if (kindOf(sheet) === 'cooperative') return [sideOfSeats(sheet, order)];
  if (kindOf(sheet) !== 'teams') return order.map((seat) => sideOfSeats(sheet, [seat]));
  return range(teamCount(teams)).map((team) => sideOf(sheet, teams.indexOf(team)));
}

/** Those who share a column of boxes with this seat. */
export function columnOf(sheet: ScoreSheet, seat: Seat): Side {
  return sharesBoxes(sheet) ? sideOf(sheet, seat) : sideOfSeats(sheet, [seat]);
}

/** Teammates who score apart stand side by side. */
export function columnsOf(sheet: ScoreSheet): Side[] {
  const sides = sidesOf(sheet);
  return sharesBoxes(sheet) ? sides : sides.flatMap(({ seats }) => seats.map((seat) => columnOf(sheet, seat)));
}
