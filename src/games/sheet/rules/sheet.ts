import * as v from 'valibot';
import { type Seat, SeatSchema, type Table } from '../../../engine/table';
import { type Options, OptionsSchema } from './options';
import { PointsSchema } from './points';

/** Those who won, as people said. Against the game it is everyone, or nobody for a loss. Null is no result. */
const WinnersSchema = v.nullable(v.array(SeatSchema));

export const SHEET_EVENTS = [
  /**
   * Writes one box, over whatever it held. `round` is the row, also among categories. A box that several share can be
   * written through any of their seats. Null is a blank: the player sat the round out.
   */
  v.object({
    type: v.literal('scored'),
    round: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99_999)),
    seat: SeatSchema,
    points: v.nullable(PointsSchema),
  }),
  v.object({ type: v.literal('finished'), winners: v.optional(WinnersSchema) }),
  /** After the end: breaks a tie, or gives a result to a match that has none. */
  v.object({ type: v.literal('winners-picked'), winners: WinnersSchema }),
  v.object({ type: v.literal('options-changed'), options: OptionsSchema }),
] as const;

type SheetEvent = v.InferOutput<(typeof SHEET_EVENTS)[number]>;

export type Scored = Extract<SheetEvent, { type: 'scored' }>;

/** By seat. A box that nobody has written yet is missing. */
export type Round = Readonly<Record<Seat, number | null>>;

export interface ScoreSheet {
  readonly table: Table;
  readonly options: Options;
  /** One for each category. Without categories, the last is the open round and all before it are complete. */
  readonly rounds: readonly Round[];
  readonly finished: boolean;
  readonly picked: readonly Seat[] | null;
}

export interface SheetTypes {
  readonly options: Options;
  readonly state: ScoreSheet;
  readonly event: SheetEvent;
  readonly facts: { readonly rounds: number };
  readonly reason: 'no-scores' | 'no-such-round' | 'not-a-score' | 'no-winner' | 'drops-scores';
}
