import * as v from 'valibot';
import { HINTS_OPTION } from '../../../engine/coach';

export const HAND_SIZES = [5, 4, 3] as const;

export const SPEAKING_TIMES = [15, 30, 45, 60] as const;

export const OptionsSchema = v.object({
  handSize: v.optional(v.picklist(HAND_SIZES), 5),
  /** How long each side of a challenge speaks; null is untimed. */
  seconds: v.optional(v.nullable(v.picklist(SPEAKING_TIMES)), 30),
  /** Bystanders are everyone but the challenger and the defendant. */
  voters: v.optional(v.picklist(['everyone', 'bystanders']), 'everyone'),
  laps: v.optional(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(99))), null),
  ...HINTS_OPTION,
});

export type Options = v.InferOutput<typeof OptionsSchema>;
