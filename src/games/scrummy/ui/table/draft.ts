import * as v from 'valibot';
import { SeatSchema } from '../../../../engine/table';

const MeldDraftSchema = v.object({
  kind: v.literal('meld'),
  seat: SeatSchema,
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

/** What is being entered beside real cards. */
export const DraftSchema = v.variant('kind', [MeldDraftSchema, LayOffDraftSchema]);

export type MeldDraft = v.InferOutput<typeof MeldDraftSchema>;

export type LayOffDraft = v.InferOutput<typeof LayOffDraftSchema>;

export function newMeld(seat: number, roll: number | null): MeldDraft {
  return { kind: 'meld', seat, roll, cards: [], pattern: null, name: null };
}
