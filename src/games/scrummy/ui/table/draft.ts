import * as v from 'valibot';
import { type Seat, SeatSchema } from '../../../../engine/table';
import type { State } from '../../rules/state';

const MeldDraftSchema = v.object({
  kind: v.literal('meld'),
  /** Null where turns are not followed: the cards are only checked, and their points added. */
  seat: v.nullable(SeatSchema),
  /** Whom a check faces while the phone lies flat. */
  facing: v.optional(SeatSchema),
  roll: v.nullable(v.number()),
  cards: v.array(v.number()),
  pattern: v.nullable(v.string()),
  /** Null unless the pattern is being invented. */
  name: v.nullable(v.string()),
});

const LayOffDraftSchema = v.object({
  kind: v.literal('lay-off'),
  seat: SeatSchema,
  id: v.number(),
  /** Null while the cards that fit are offered. Otherwise the whole meld as it would be, with typed cards marked. */
  typed: v.nullable(v.array(v.object({ card: v.number(), added: v.boolean() }))),
});

const PointsDraftSchema = v.object({ kind: v.literal('points'), seat: SeatSchema, text: v.string() });

/** What is being entered beside real cards. */
export const DraftSchema = v.variant('kind', [MeldDraftSchema, LayOffDraftSchema, PointsDraftSchema]);

export type MeldDraft = v.InferOutput<typeof MeldDraftSchema>;

export type LayOffDraft = v.InferOutput<typeof LayOffDraftSchema>;

export type PointsDraft = v.InferOutput<typeof PointsDraftSchema>;

export function newPoints(seat: Seat): PointsDraft {
  return { kind: 'points', seat, text: '' };
}

export function newMeld(seat: Seat | null, roll: number | null): MeldDraft {
  return { kind: 'meld', seat, roll, cards: [], pattern: null, name: null };
}

/** With scores only, a real die's rolls are not entered, so the check has to ask for the roll. */
export function newCheck({ options, roll }: State): MeldDraft {
  return newMeld(null, options.die === 'app' ? roll : null);
}
