import * as v from 'valibot';
import { AttemptSchema } from '../protocol/messages';
import { SecretSchema } from '../protocol/relay';
import { GuestSeatSchema } from '../protocol/view';

const SessionSchema = v.object({
  relay: v.string(),
  /** The typed code, until the relay has sent the full id. */
  room: v.string(),
  token: v.nullable(SecretSchema),
  requestedSeat: v.nullable(GuestSeatSchema),
  /** Sent, and sent again until the host answers. */
  outbox: v.array(AttemptSchema),
});

/** All that a guest must store to come back after a reload. It stays on the phone, and out of backups. */
export type GuestSession = v.InferOutput<typeof SessionSchema>;

const Format1Schema = v.pipe(
  v.object({ ...v.omit(SessionSchema, ['requestedSeat']).entries, wish: v.nullable(GuestSeatSchema) }),
  v.transform(({ wish, ...rest }) => ({ ...rest, requestedSeat: wish })),
);

export const StoredSessionSchema = v.union([SessionSchema, Format1Schema]);

export function newSession(relay: string, room: string): GuestSession {
  return { relay, room, token: null, requestedSeat: null, outbox: [] };
}
