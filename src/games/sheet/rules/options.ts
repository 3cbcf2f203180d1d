import * as v from 'valibot';
import { SeatSchema } from '../../../engine/table';
import { TITLE_KINDS } from '../../../records/schemas';
import { PointsSchema } from './points';

export const MOST_CATEGORIES = 30;

/** A `Title`, under the name `title`, and this match's teams. */
export const OptionsSchema = v.object({
  title: v.optional(v.string(), ''),
  kind: v.optional(v.picklist(TITLE_KINDS), 'individual'),
  lowestWins: v.optional(v.boolean(), false),
  pickWinner: v.optional(v.boolean(), false),
  /** The match ends with the round in which a total reaches this. */
  target: v.optional(v.nullable(v.pipe(PointsSchema, v.gtValue(0))), null),
  categories: v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_CATEGORIES)), () => []),
  memberScores: v.optional(v.boolean(), false),
  takesTurns: v.optional(v.boolean(), false),
  /** By seat. Empty unless it is played in teams. */
  teams: v.optional(v.array(SeatSchema), () => []),
});

export type Options = v.InferOutput<typeof OptionsSchema>;

/** Whether scores are kept round after round, and not in categories or not at all. */
export function hasRounds({ pickWinner, categories }: Options): boolean {
  return !pickWinner && categories.length === 0;
}
