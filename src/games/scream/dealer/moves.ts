import * as v from 'valibot';
import { SeatSchema } from '../../../engine/table';
import { ValueSchema } from '../rules/cards';
import { ACTIONS } from './setup';

const IdSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999));

const MOVES = [
  v.object({
    type: v.picklist(['ready', 'draw', 'take', 'scream', 'discard', 'act', 'confirm', 'challenge', 'pass']),
  }),
  v.object({ type: v.literal('trade'), card: IdSchema, other: IdSchema }),
  v.object({ type: v.picklist(['pick', 'unpick']), card: IdSchema }),
  v.object({ type: v.literal('name'), value: ValueSchema }),
  v.object({ type: v.literal('place'), to: SeatSchema, end: v.picklist(['left', 'right']) }),
] as const;

/** The dealer's own moves, which no player asks for. */
const DEALER_MOVES = [
  v.object({ type: v.literal('deal'), seats: v.array(SeatSchema) }),
  v.object({ type: v.literal('turn-up'), challenger: SeatSchema, bluff: v.boolean() }),
  v.object({ type: v.picklist(['penalty', 'carry-out', 'lapse', 'showdown']) }),
] as const;

export const MoveSchema = v.variant('type', MOVES);

/** A card as everyone saw it: where it was, and its value if it ended face up. */
const SeenCardSchema = v.object({
  place: v.union([SeatSchema, v.picklist(['deck', 'discards', 'hand'])]),
  value: v.nullable(ValueSchema),
});

/** A move as everyone saw it and as the log stores it. `deed` is the move, and `about` what it was for. */
export const SeenSchema = v.object({
  seat: SeatSchema,
  deed: v.variant('type', [...MOVES, ...DEALER_MOVES]),
  about: v.optional(v.picklist([...ACTIONS, 'exchange', 'shed', 'penalty', 'caught', 'showdown'])),
  cards: v.array(SeenCardSchema),
});

/** The shuffled deck, from the top. */
export const SecretSchema = v.array(ValueSchema);

export type Move = v.InferOutput<typeof MoveSchema>;
export type Seen = v.InferOutput<typeof SeenSchema>;
/** A player's move or one of the dealer's. */
export type AnyMove = Seen['deed'];
export type SeenCard = Seen['cards'][number];
export type End = Extract<Move, { type: 'place' }>['end'];
