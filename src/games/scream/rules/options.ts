import * as v from 'valibot';

export const MOST_ROUNDS = 6;

export const OptionsSchema = v.object({
  rounds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_ROUNDS)), 3),
  /** What a challenged action risks: as much as an exchange, or only the bluffer's penalty card. */
  actionStakes: v.optional(v.picklist(['full', 'penalty-only']), 'full'),
});

export type Options = v.InferOutput<typeof OptionsSchema>;
