import * as v from 'valibot';
import { VoteSchema } from '../../engine/ballot';
import { SeatSchema } from '../../engine/table';
import { LIMITS } from './limits';
import { SecretSchema } from './relay';
import { LobbySchema, ResultsSchema, RoomStateSchema, TypedNameSchema } from './room-state';
import { GuestSeatSchema, ShortText, StepIdSchema, ViewSchema } from './view';

const Time = v.pipe(v.number(), v.finite());

/** The host checks each event and `move` again, with the referee's and the dealer's own schemas. */
const GuestActionSchema = v.variant('kind', [
  v.object({
    kind: v.literal('own-tap'),
    seat: SeatSchema,
    events: v.pipe(v.array(v.looseObject({ type: ShortText })), v.nonEmpty(), v.maxLength(8)),
  }),
  v.object({ kind: v.literal('call'), seat: SeatSchema, id: ShortText }),
  v.object({ kind: v.literal('vote'), seat: SeatSchema, vote: VoteSchema }),
  v.object({
    kind: v.literal('move'),
    moves: v.pipe(v.array(v.object({ seat: SeatSchema, move: v.unknown() })), v.nonEmpty(), v.maxLength(40)),
  }),
]);

export type GuestAction = v.InferOutput<typeof GuestActionSchema>;

/** An action that a guest asks the host to play. `match` and `step` say what the guest was looking at. */
export const AttemptSchema = v.object({
  id: SecretSchema,
  match: ShortText,
  step: StepIdSchema,
  action: GuestActionSchema,
});

export type Attempt = v.InferOutput<typeof AttemptSchema>;

/**
 * The part of `hello` that every build sends, and that must never change. `app` is the hash of the guest's build: a
 * guest draws the host's state with its own screens, so both need the same one.
 */
export const AnyHelloSchema = v.object({ type: v.literal('hello'), app: ShortText });

/** Sent on connecting, and then as a heartbeat. It repeats all that the guest wants, so a lost one does no harm. */
const HelloSchema = v.object({
  ...AnyHelloSchema.entries,
  sentAt: Time,
  token: v.nullable(SecretSchema),
  requestedSeat: v.nullable(GuestSeatSchema),
  /** Whom it asks to join as, if it asks for no seat. */
  name: v.nullish(TypedNameSchema, null),
  /** Until it is let in: a proof of each token that it was given on other nights. */
  proofs: v.optional(v.pipe(v.array(SecretSchema), v.maxLength(LIMITS.proofsInHello)), []),
  /** Until it is let in: for each group that it shares, its owner's name and a proof that it has the key. */
  memberships: v.optional(
    v.pipe(v.array(v.object({ name: TypedNameSchema, proof: SecretSchema })), v.maxLength(LIMITS.proofsInHello)),
    [],
  ),
  /** Of the results that it holds, so that they are not sent again. */
  resultsVersion: v.nullish(ShortText, null),
  /** Without this field a host of protocol 1 ignores the message, instead of answering that the builds differ. */
  wish: v.optional(v.null()),
});

export type Hello = v.InferOutput<typeof HelloSchema>;

export const GuestMessageSchema = v.variant('type', [
  HelloSchema,
  v.object({ type: v.literal('attempt'), token: SecretSchema, attempt: AttemptSchema }),
  v.object({ type: v.literal('leave'), token: SecretSchema }),
]);

export type GuestMessage = v.InferOutput<typeof GuestMessageSchema>;

/** Why the host removed a guest. Every build must understand `other-version`. */
const RemovalReasonSchema = v.picklist(['closed', 'removed', 'not-admitted', 'other-version']);

export type RemovalReason = v.InferOutput<typeof RemovalReasonSchema>;

const RefusalSchema = v.object({ reason: ShortText, seat: v.optional(v.number()), number: v.optional(v.number()) });

export const HostMessageSchema = v.variant('type', [
  v.object({ type: v.literal('time'), sentAt: Time, now: Time }),
  LobbySchema,
  RoomStateSchema,
  ResultsSchema,
  ViewSchema,
  v.object({ type: v.literal('answer'), id: SecretSchema, refusal: v.nullable(RefusalSchema) }),
  v.object({ type: v.literal('seat-refused') }),
  v.object({ type: v.literal('goodbye'), reason: RemovalReasonSchema }),
]);

export type HostMessage = v.InferOutput<typeof HostMessageSchema>;
