import * as v from 'valibot';
import { placesAt } from '../../../engine/places';
import { othersFrom, present, type Seat, SeatSchema, type Table } from '../../../engine/table';
import { finishingOrder } from '../../../records/ranking';
import { addPoints, PointsSchema } from './points';

export const OptionsSchema = v.object({
  title: v.optional(v.string(), ''),
  lowestWins: v.optional(v.boolean(), false),
  /** The match ends with the round in which a total reaches this. */
  target: v.optional(v.nullable(v.pipe(PointsSchema, v.gtValue(0))), null),
});

export type Options = v.InferOutput<typeof OptionsSchema>;

export const SHEET_EVENTS = [
  /** Writes one box, over whatever it held. Null is a blank: the player sat the round out. */
  v.object({
    type: v.literal('scored'),
    round: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99_999)),
    seat: SeatSchema,
    points: v.nullable(PointsSchema),
  }),
  v.object({ type: v.literal('finished') }),
] as const;

type SheetEvent = v.InferOutput<(typeof SHEET_EVENTS)[number]>;

export type Scored = Extract<SheetEvent, { type: 'scored' }>;

/** By seat. A box that nobody has written yet is missing. */
export type Round = Readonly<Record<Seat, number | null>>;

export interface ScoreSheet {
  readonly table: Table;
  readonly options: Options;
  /** The last round is the open one; all before it are complete. */
  readonly rounds: readonly Round[];
  readonly finished: boolean;
}

export interface SheetTypes {
  readonly options: Options;
  readonly state: ScoreSheet;
  readonly event: SheetEvent;
  readonly facts: { readonly rounds: number };
  readonly reason: 'no-scores' | 'no-such-round' | 'not-a-score';
}

export function openRound(sheet: ScoreSheet): number {
  return sheet.rounds.length - 1;
}

/** Who has yet to score in the open round, clockwise. */
export function stillToScore(sheet: ScoreSheet): Seat[] {
  return present(sheet.table).filter((seat) => sheet.rounds.at(-1)?.[seat] === undefined);
}

/** The first other player clockwise from this seat who has yet to score in the open round. */
export function nextToScore(sheet: ScoreSheet, seat: Seat): Seat | null {
  const waiting = stillToScore(sheet);
  return othersFrom(sheet.table, seat).find((other) => waiting.includes(other)) ?? null;
}

/** The rounds with anything written in them. */
export function playedRounds({ rounds }: ScoreSheet): readonly Round[] {
  return Object.keys(rounds.at(-1) ?? {}).length > 0 ? rounds : rounds.slice(0, -1);
}

/** Whether some have scored in the open round. */
export function isMidRound(sheet: ScoreSheet): boolean {
  return playedRounds(sheet).length > openRound(sheet);
}

/** Null for a seat with nothing but blanks. */
function totalOf(rounds: readonly Round[], seat: Seat): number | null {
  const points = rounds.map((round) => round[seat]).filter((box) => typeof box === 'number');
  return points.length > 0 ? addPoints(points) : null;
}

export function totals(sheet: ScoreSheet): (number | null)[] {
  return sheet.table.order.map((_, seat) => totalOf(sheet.rounds, seat));
}

/** Only complete rounds count, so that everyone has had as many. */
export function targetReached({ options: { target }, rounds, table }: ScoreSheet): boolean {
  const complete = rounds.slice(0, -1);
  return target !== null && present(table).some((seat) => (totalOf(complete, seat) ?? 0) >= target);
}

export function places(sheet: ScoreSheet): number[] {
  const seats = totals(sheet).map((score) => ({ score }));
  const order = finishingOrder({ seats, lowestWins: sheet.options.lowestWins }, 'by-score');
  return placesAt(sheet.table, (seat) => [order[seat] ?? 0]);
}

/** A seat's total after each round; null until its first score. */
export function runningTotals(rounds: readonly Round[], seat: Seat): (number | null)[] {
  let total: number | null = null;
  return rounds.map((round) => {
    const points = round[seat];
    if (typeof points === 'number') total = addPoints([total ?? 0, points]);
    return total;
  });
}
