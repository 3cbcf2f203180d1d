import * as v from 'valibot';
import { SeatSchema } from '../../../engine/table';

export const REPLIES = ['yes', 'no', 'depends'] as const;

export type Reply = (typeof REPLIES)[number];

export const LONGEST_REASON = 140;

const ReplySchema = v.picklist(REPLIES);
const DependsReason = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_REASON)));
const Card = v.string();

export const MoveSchema = v.variant('type', [
  v.object({ type: v.literal('ask'), card: Card, seat: SeatSchema }),
  v.object({ type: v.literal('swap'), card: Card }),
  v.object({ type: v.literal('answer'), reply: ReplySchema, reason: DependsReason }),
  v.object({ type: v.literal('plead') }),
  /** The player who was asked finds the dilemma upsetting. */
  v.object({ type: v.literal('put-away') }),
  v.object({ type: v.literal('redirect'), seat: SeatSchema }),
  /** Goes on to the next turn, the next speaker or the verdict, where there is nothing to choose. */
  v.object({ type: v.literal('carry-on') }),
  v.object({ type: v.literal('give'), card: Card }),
]);

export type Move = v.InferOutput<typeof MoveSchema>;

export const SeenSchema = v.variant('type', [
  v.object({ type: v.literal('reshuffled'), pile: v.picklist(['dilemmas', 'replies']) }),
  v.object({
    type: v.literal('drew-dilemmas'),
    seat: SeatSchema,
    count: v.pipe(v.number(), v.integer(), v.minValue(1)),
  }),
  v.object({ type: v.literal('drew-reply'), seat: SeatSchema }),
  /** `text` is for a dilemma from a pack. Logs of format 1 also have it for built-in ones, in English. */
  v.object({ type: v.literal('read'), seat: SeatSchema, card: Card, text: v.optional(v.string()) }),
  /** `held` is the asker's reply card. */
  v.object({
    type: v.literal('replied'),
    asker: SeatSchema,
    seat: SeatSchema,
    reply: ReplySchema,
    reason: DependsReason,
    held: ReplySchema,
  }),
  v.object({ type: v.literal('swapped'), seat: SeatSchema }),
  v.object({ type: v.literal('put-away'), seat: SeatSchema }),
  v.object({ type: v.literal('choosing'), seat: SeatSchema }),
  v.object({ type: v.literal('handed'), from: SeatSchema, to: SeatSchema }),
]);

export type Seen = v.InferOutput<typeof SeenSchema>;

export type Replied = Extract<Seen, { type: 'replied' }>;

export const SecretSchema = v.variant('type', [
  v.object({ type: v.literal('dilemmas'), order: v.array(Card) }),
  v.object({ type: v.literal('replies'), order: v.array(ReplySchema) }),
  /** The dilemma that was swapped or handed over. */
  v.object({ type: v.literal('card'), card: Card }),
]);

export type Secret = v.InferOutput<typeof SecretSchema>;
