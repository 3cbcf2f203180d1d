import * as v from 'valibot';
import { CodeSchema, RoomIdSchema } from './code';

/** Raised whenever a message changes shape. */
export const PROTOCOL = 2;

/** Both are relative to the address that the relay is served from. */
export const SOCKET_PATH = 'relay/';
export const INFO_PATH = 'relay.json';

/** What `relay.json` holds. */
export const RelayInfoSchema = v.object({
  protocol: v.number(),
  /** Where other phones reach the server. Told only to a page on the server's own machine. */
  lanAddress: v.optional(v.pipe(v.string(), v.url())),
});

export type RelayInfo = v.InferOutput<typeof RelayInfoSchema>;

/** 128 random bits in hex. */
export const SecretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** What a phone presents as it connects. */
export const TicketSchema = v.variant('role', [
  v.object({ protocol: v.literal(PROTOCOL), role: v.literal('host'), secret: SecretSchema }),
  v.object({ protocol: v.literal(PROTOCOL), role: v.literal('guest'), room: v.union([RoomIdSchema, CodeSchema]) }),
  v.object({ protocol: v.literal(PROTOCOL), role: v.literal('member'), channel: SecretSchema }),
]);

export type Ticket = v.InferOutput<typeof TicketSchema>;

/** Names one connection of one guest or member. The relay writes it, so no phone can borrow another's. */
export const ConnectionIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

/** A room's full id and its short code, which is null where an older room has the same one. */
export const RoomIdentitySchema = v.object({ room: RoomIdSchema, code: v.nullable(CodeSchema) });

export type RoomIdentity = v.InferOutput<typeof RoomIdentitySchema>;

/** The relay disconnects the phone after each of these. */
export const RelayRefusalSchema = v.picklist([
  'other-version',
  'wrong-code',
  'code-not-checked',
  'room-full',
  'too-many-joins',
  'too-fast',
  'too-large',
  'bad-message',
  'hosted-elsewhere',
]);

export type RelayRefusal = v.InferOutput<typeof RelayRefusalSchema>;

/** A room's messages are JSON text, which the relay checks and passes on untouched. A group's are sealed, in base 64. */
export interface FromRelay {
  entered(identity: RoomIdentity): void;
  refused(reason: RelayRefusal): void;
  'from-guest'(connection: string, text: string): void;
  'guest-left'(connection: string): void;
  'from-host'(text: string): void;
  /** The host has connected or gone. Whether it answers a `hello` tells which. */
  'host-changed'(): void;
  'entered-channel'(): void;
  'from-member'(connection: string, sealed: string): void;
  'member-left'(connection: string): void;
}

export interface ToRelay {
  'to-host'(text: string): void;
  'to-guest'(connection: string, text: string): void;
  /** To one connection, or with null to all the others. */
  'to-members'(connection: string | null, sealed: string): void;
  probe(answer: () => void): void;
}

/** Null for anything that is not JSON text of the right shape. */
export function readJson<T>(schema: v.GenericSchema<unknown, T>, text: unknown): T | null {
  try {
    return v.parse(schema, JSON.parse(v.parse(v.string(), text)), { abortEarly: true });
  } catch {
    return null;
  }
}
