import * as v from 'valibot';
import { updated } from '../../../engine/lists';
import { type Seat, SeatSchema } from '../../../engine/table';

/** What the statistics need. Tuples keep it small, since it is stored with every result. */
export const FactsSchema = v.object({
  /** The asker, who answered, how often, and how often the asker guessed right. */
  predictions: v.array(v.tuple([SeatSchema, SeatSchema, v.number(), v.number()])),
  /** The challenger, the defendant, and the winner or null for a tie. */
  challenges: v.array(v.tuple([SeatSchema, SeatSchema, v.nullable(SeatSchema)])),
  /** Who pleaded the Fifth. */
  fifths: v.array(SeatSchema),
  /** What is incomplete above, because only challenges were followed for some or all of the match. */
  notFollowed: v.optional(v.array(v.picklist(['questions', 'fifths']))),
});

export type Facts = v.InferOutput<typeof FactsSchema>;

export type Predictions = Facts['predictions'];

export function withPrediction(predictions: Predictions, asker: Seat, seat: Seat, matched: boolean): Predictions {
  const hit = matched ? 1 : 0;
  const at = predictions.findIndex(([from, to]) => from === asker && to === seat);
  if (at < 0) return [...predictions, [asker, seat, 1, hit]];
  return updated(predictions, at, ([, , asked, hits]) => [asker, seat, asked + 1, hits + hit]);
}
