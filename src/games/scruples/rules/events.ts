import * as v from 'valibot';
import { BALLOT_EVENTS } from '../../../engine/ballot';
import { ClockSchema } from '../../../engine/clock';
import { SeatSchema, TABLE_EVENTS } from '../../../engine/table';
import { tagged } from '../../../engine/tagged';

export const MOST_CARDS = 999;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_CARDS));
const question = { asker: SeatSchema, seat: SeatSchema };
const parties = { challenger: SeatSchema, defendant: SeatSchema };
const totals = { halos: Count, pitchforks: Count };

export const EventSchema = tagged('type', [
  /** Only the dealer sends this. Beside real cards, an answer or a plea implies it. */
  v.object({ type: v.literal('asked'), ...question }),
  v.object({ type: v.literal('pleaded'), ...question }),
  v.object({ type: v.literal('answered'), ...question, matched: v.boolean() }),
  v.object({ type: v.literal('question-withdrawn') }),
  /** This seat wants to challenge if the asker declines. */
  v.object({ type: v.literal('called'), seat: SeatSchema }),
  v.object({ type: v.literal('asker-declined'), seat: SeatSchema }),
  v.object({ type: v.literal('answer-accepted') }),
  /** `catchingUp` is for an answer that was never entered on the phone. */
  v.object({
    type: v.literal('challenged'),
    ...parties,
    clock: v.nullable(ClockSchema),
    catchingUp: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('clock-set'), clock: ClockSchema }),
  v.object({ type: v.literal('defence-opened'), clock: v.nullable(ClockSchema) }),
  v.object({ type: v.literal('vote-opened') }),
  v.object({ type: v.literal('ballot-chosen') }),
  v.object({ type: v.literal('chips-counted'), ...totals }),
  v.object({ type: v.literal('challenge-settled'), ...parties, ...totals }),
  /** Takes the place of a `challenge-settled` that was struck out. */
  v.object({ type: v.literal('challenge-dropped') }),
  v.object({ type: v.literal('hand-set'), seat: SeatSchema, cards: Count }),
  v.object({ type: v.literal('fifth-set'), seat: SeatSchema, spent: v.boolean() }),
  /** After a spell of following only challenges, the hands, the Fifth cards and the turn are right again. */
  v.object({ type: v.literal('caught-up'), lap: v.pipe(Count, v.minValue(1)) }),
  /** Ends a match whose hands were not followed. `cards` is by seat, with null where nobody counted. */
  v.object({ type: v.literal('winner-named'), seat: SeatSchema, cards: v.array(v.nullable(Count)) }),
  ...TABLE_EVENTS,
  ...BALLOT_EVENTS,
]);

export type ScruplesEvent = v.InferOutput<typeof EventSchema>;

export type EventNamed<Type extends ScruplesEvent['type']> = Extract<ScruplesEvent, { type: Type }>;
