import * as v from 'valibot';
import { CodeSchema, RoomIdSchema } from './code';

/** Raised whenever a message changes shape. */
export const PROTOCOL = 1;

/** Both are relative to the address that the relay is served from. */
export const SOCKET_PATH = 'relay/';
export const ABOUT_PATH = 'relay.json';

export const AboutSchema = v.object({
  protocol: v.number(),
  /** Where other phones reach the server. Told only to a page on the server's own machine. */
  lanAddress: v.optional(v.pipe(v.string(), v.url())),
});

export type About = v.InferOutput<typeof AboutSchema>;

/** 128 random bits in hex. */
export const SecretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** What a phone presents as it connects. */
export const TicketSchema = v.variant('role', [
  v.object({ protocol: v.literal(PROTOCOL), role: v.literal('host'), secret: SecretSchema }),
  v.object({ protocol: v.literal(PROTOCOL), role: v.literal('guest'), room: v.union([RoomIdSchema, CodeSchema]) }),
]);

export type Ticket = v.InferOutput<typeof TicketSchema>;

/** Names one connection of one guest. The relay writes it, so no guest can borrow another's. */
export const AddressSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

/** `code` is null where an older room has the same one. */
export const EnteredSchema = v.object({ room: RoomIdSchema, code: v.nullable(CodeSchema) });

export type Entered = v.InferOutput<typeof EnteredSchema>;

/** The relay hangs up after each of these. */
export const RelayRefusalSchema = v.picklist([
  'other-version',
  'wrong-code',
  'room-full',
  'too-many-joins',
  'too-fast',
  'too-large',
  'bad-message',
  'hosted-elsewhere',
]);

export type RelayRefusal = v.InferOutput<typeof RelayRefusalSchema>;

/** Messages travel as JSON text, which the relay checks and passes on untouched. */
export interface FromRelay {
  entered(entered: Entered): void;
  refused(reason: RelayRefusal): void;
  'from-guest'(address: string, text: string): void;
  'guest-left'(address: string): void;
  'from-host'(text: string): void;
  /** The host has connected or gone. Whether it answers a greeting tells which. */
  'host-changed'(): void;
}

export interface ToRelay {
  'to-host'(text: string): void;
  'to-guest'(address: string, text: string): void;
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
