import * as v from 'valibot';
import { LIMITS } from '../protocol/limits';
import { AttemptSchema } from '../protocol/messages';
import { SecretSchema } from '../protocol/relay';
import { TypedNameSchema } from '../protocol/room-state';
import { GuestSeatSchema } from '../protocol/view';

const SessionSchema = v.object({
  relay: v.string(),
  /** The typed code, until the relay has sent the full id. */
  room: v.string(),
  token: v.nullable(SecretSchema),
  requestedSeat: v.nullable(GuestSeatSchema),
  /** The name that it has asked to join as, until the host has agreed or refused. */
  name: v.nullable(TypedNameSchema),
  /** About when the host last answered. */
  heardAt: v.number(),
  /** Sent, and sent again until the host answers. */
  outbox: v.array(AttemptSchema),
});

/** All that a guest must store to come back after a reload. It stays on the phone, and out of backups. */
export type GuestSession = v.InferOutput<typeof SessionSchema>;

const Format1Schema = v.pipe(
  v.object({
    ...v.omit(SessionSchema, ['requestedSeat', 'name', 'heardAt']).entries,
    wish: v.nullable(GuestSeatSchema),
  }),
  v.transform(({ wish, ...rest }) => ({ ...rest, requestedSeat: wish, name: null, heardAt: Date.now() })),
);

export const StoredSessionSchema = v.union([SessionSchema, Format1Schema]);

export function newSession(relay: string, room: string): GuestSession {
  return { relay, room, token: null, requestedSeat: null, name: null, heardAt: Date.now(), outbox: [] };
}

/** Whether the phone has been let in, or has asked to be. */
export function isInRoom({ token, requestedSeat, name }: GuestSession): boolean {
  return (token ?? requestedSeat ?? name) !== null;
}

export function hasExpired({ heardAt }: GuestSession): boolean {
  return Date.now() - heardAt > LIMITS.roomIdleMs;
}
