import * as v from 'valibot';
import { SeatSchema } from '../../../engine/table';

/** By seat; null where nothing was entered. */
const CardsSchema = v.array(v.nullable(v.number()));

/** Only what the players have entered while catching up, so that a correction made meanwhile stands. */
const CatchUpSchema = v.object({
  hands: CardsSchema,
  /** Whose Fifth card was marked as used. */
  fifths: v.array(SeatSchema),
  /** Whose was marked as held. A draft of format 1 has no such list, and means everyone else. */
  fifthsHeld: v.optional(v.array(SeatSchema)),
  turn: v.optional(SeatSchema),
  lap: v.optional(v.number()),
  /** Whose row is showing, where there is room for only one. */
  picked: v.optional(SeatSchema),
});

export type CatchUpDraft = v.InferOutput<typeof CatchUpSchema>;

export const NOTHING_ENTERED: CatchUpDraft = { hands: [], fifths: [], fifthsHeld: [] };

/** `picked` is whose cards the keypad counts next. */
const WinnerSchema = v.object({ seat: SeatSchema, cards: CardsSchema, picked: SeatSchema });

export type WinnerDraft = v.InferOutput<typeof WinnerSchema>;

export const DraftSchema = v.object({
  asked: v.optional(SeatSchema),
  catchUp: v.optional(CatchUpSchema),
  winner: v.optional(WinnerSchema),
});
