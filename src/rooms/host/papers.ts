import * as v from 'valibot';
import { PlaceSchema } from '../protocol/messages';
import { SecretSchema } from '../protocol/relay';

const PassSchema = v.object({ token: SecretSchema, place: PlaceSchema });

/** Lets one phone into a seat, or watch. */
export type Pass = v.InferOutput<typeof PassSchema>;

/** All that a host must keep for its room to outlive a reload. It stays on the phone, and out of backups. */
export const PapersSchema = v.object({
  relay: v.string(),
  secret: SecretSchema,
  match: v.string(),
  passes: v.array(PassSchema),
});

export type Papers = v.InferOutput<typeof PapersSchema>;
