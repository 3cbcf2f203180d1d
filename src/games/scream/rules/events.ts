import * as v from 'valibot';
import { BALLOT_EVENTS } from '../../../engine/ballot';
import { SeatSchema, TABLE_EVENTS } from '../../../engine/table';
import { tagged } from '../../../engine/tagged';
import { ValueSchema } from './cards';

/** The sum of the largest deck: eight sets of 1 to 13. */
export const HIGHEST_SUM = 728;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999));

const CampsiteSchema = v.object({
  seat: SeatSchema,
  /** Missing where only the sum was typed. */
  cards: v.optional(v.array(ValueSchema)),
  sum: Count,
  score: Count,
});

const OWN_EVENTS = [
  /** `to` is null when this was the round's last turn. */
  v.object({ type: v.literal('turn-passed'), seat: SeatSchema, to: v.nullable(SeatSchema) }),
  v.object({ type: v.literal('screamed'), seat: SeatSchema }),
  /** An exchange that nobody challenged. */
  v.object({
    type: v.literal('exchanged'),
    seat: SeatSchema,
    cards: v.array(v.object({ value: v.nullable(ValueSchema), faceUp: v.boolean() })),
  }),
  v.object({
    type: v.literal('challenged'),
    seat: SeatSchema,
    challenger: SeatSchema,
    claim: v.picklist(['exchange', 'action']),
    bluff: v.boolean(),
  }),
  v.object({ type: v.literal('round-ended'), cause: v.picklist(['scream', 'deck']) }),
  /** A player's own count, from their own phone. It scores nothing until the round is scored. */
  v.object({ type: v.literal('campsite-counted'), ...v.omit(CampsiteSchema, ['score']).entries }),
  /** `starter` starts the next round. */
  v.object({
    type: v.literal('round-scored'),
    screamer: v.nullable(SeatSchema),
    campsites: v.array(CampsiteSchema),
    starter: SeatSchema,
  }),
] as const;

export const EventSchema = tagged('type', [...OWN_EVENTS, ...TABLE_EVENTS, ...BALLOT_EVENTS]);

export type ScreamEvent = v.InferOutput<(typeof OWN_EVENTS)[number]>;
export type AnyEvent = v.InferOutput<typeof EventSchema>;
export type RoundScored = Extract<ScreamEvent, { type: 'round-scored' }>;
export type CampsiteCounted = Extract<ScreamEvent, { type: 'campsite-counted' }>;
export type ScoredCampsite = v.InferOutput<typeof CampsiteSchema>;
