import * as v from 'valibot';
import { AttemptSchema, PlaceSchema } from '../protocol/messages';
import { SecretSchema } from '../protocol/relay';

/** All that a guest must keep to come back after a reload. It stays on the phone, and out of backups. */
export const VisitSchema = v.object({
  relay: v.string(),
  /** The typed code, until the relay has told the full id. */
  room: v.string(),
  token: v.nullable(SecretSchema),
  wish: v.nullable(PlaceSchema),
  /** Sent, and sent again until the host answers. */
  outbox: v.array(AttemptSchema),
});

export type Visit = v.InferOutput<typeof VisitSchema>;

export function newVisit(relay: string, room: string): Visit {
  return { relay, room, token: null, wish: null, outbox: [] };
}
