import * as v from 'valibot';
import { SeatSchema } from '../../engine/table';
import { PlaceSchema } from '../protocol/messages';
import { SecretSchema } from '../protocol/relay';

const PassSchema = v.object({ token: SecretSchema, place: PlaceSchema });

/** Lets one phone into a seat, or watch. */
export type Pass = v.InferOutput<typeof PassSchema>;

/** All that a host must keep for its room to outlive a reload. It stays on the phone, and out of backups. */
export const PapersSchema = v.object({
  relay: v.string(),
  secret: SecretSchema,
  openedAt: v.number(),
  match: v.string(),
  /** The seat whose hand the table phone is, with no cover. */
  ownSeat: v.nullable(SeatSchema),
  passes: v.array(PassSchema),
});

export type Papers = v.InferOutput<typeof PapersSchema>;
