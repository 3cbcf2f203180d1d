import * as v from 'valibot';
import { SeatSchema } from '../../../engine/table';
import { InventedName, MeldId, PatternIdSchema } from '../rules/events';

const CardSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(125));
const Cards = v.pipe(v.array(CardSchema), v.maxLength(120), v.readonly());

export const SeenSchema = v.variant('type', [
  v.object({ type: v.literal('dealt'), top: CardSchema }),
  v.object({ type: v.literal('drew'), seat: SeatSchema }),
  v.object({ type: v.literal('took'), seat: SeatSchema, card: CardSchema }),
  /** Goes with a play or a proposal. The referee's event has only the numbers; these cards have their suits too. */
  v.object({ type: v.literal('showed'), seat: SeatSchema, cards: Cards }),
  v.object({ type: v.literal('discarded'), seat: SeatSchema, card: CardSchema }),
  v.object({ type: v.literal('refilled'), seat: SeatSchema, count: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  v.object({ type: v.literal('rebuilt') }),
]);

export type Seen = v.InferOutput<typeof SeenSchema>;

/** The order of a shuffle, top card first. */
export const SecretSchema = v.object({ shuffled: Cards });

export type Secret = v.InferOutput<typeof SecretSchema>;

export const MoveSchema = v.variant('type', [
  v.object({ type: v.literal('draw') }),
  v.object({ type: v.literal('take') }),
  v.object({ type: v.literal('meld'), to: SeatSchema, pattern: PatternIdSchema, cards: Cards }),
  v.object({ type: v.literal('lay-off'), id: MeldId, cards: Cards }),
  v.object({ type: v.literal('discard'), card: CardSchema }),
  // Any cards can be put to the judges under any name, so these two are never listed among a seat's moves.
  v.object({ type: v.literal('invent'), to: SeatSchema, name: InventedName, cards: Cards }),
  v.object({ type: v.literal('insert'), id: MeldId, cards: Cards, order: Cards }),
]);

export type Move = v.InferOutput<typeof MoveSchema>;
