import * as v from 'valibot';
import { SeatSchema } from './seat';

/** How far a match has come, in its game's own measure: rounds, laps or the highest score. */
export const ProgressSchema = v.object({
  reached: v.number(),
  /** Where the match ends, if that is fixed. */
  goal: v.optional(v.number()),
  /** Whose figure `reached` is, if it is one player's. */
  seat: v.optional(SeatSchema),
});

export type Progress = v.InferOutput<typeof ProgressSchema>;
