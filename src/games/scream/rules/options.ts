import * as v from 'valibot';
import { HINTS_OPTION } from '../../../engine/coach';
import { BOX_SIZES } from './cards';

export const MOST_ROUNDS = 6;

export const OptionsSchema = v.object({
  rounds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_ROUNDS)), 3),
  /** What a challenged action risks: as much as an exchange, or only the bluffer's penalty card. */
  actionStakes: v.optional(v.picklist(['full', 'penalty-only']), 'full'),
  /** How many sets of 1 to 13 the box holds. */
  sets: v.optional(v.picklist(BOX_SIZES), 6),
  ...HINTS_OPTION,
});

/** A match that was saved without a number of sets was dealt from five. */
export const SavedOptionsSchema = v.object({ ...OptionsSchema.entries, sets: v.optional(v.picklist(BOX_SIZES), 5) });

export type Options = v.InferOutput<typeof OptionsSchema>;
