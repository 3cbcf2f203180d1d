import * as v from 'valibot';
import { VoteSchema } from '../../engine/ballot';
import { SeatSchema } from '../../engine/table';
import { ResultSchema } from '../../records/schemas';
import { SecretSchema } from './relay';

const Word = v.pipe(v.string(), v.maxLength(100));
const Time = v.pipe(v.number(), v.finite());
const Seats = v.array(SeatSchema);

/** The number of the last step that stands; -1 before the first. */
const StepSchema = v.pipe(v.number(), v.integer(), v.minValue(-1));

export const PlaceSchema = v.union([SeatSchema, v.literal('watcher')]);

export type Place = v.InferOutput<typeof PlaceSchema>;

/** The host checks each `move` again, with the dealer's own schema. */
const GuestActionSchema = v.variant('kind', [
  v.object({ kind: v.literal('call'), seat: SeatSchema, id: Word }),
  v.object({ kind: v.literal('vote'), seat: SeatSchema, vote: VoteSchema }),
  v.object({
    kind: v.literal('move'),
    moves: v.pipe(v.array(v.object({ seat: SeatSchema, move: v.unknown() })), v.nonEmpty(), v.maxLength(40)),
  }),
]);

export type GuestAction = v.InferOutput<typeof GuestActionSchema>;

/** `match` and `step` name the decision that it answers. */
export const AttemptSchema = v.object({ id: SecretSchema, match: Word, step: StepSchema, action: GuestActionSchema });

export type Attempt = v.InferOutput<typeof AttemptSchema>;

export const GuestMessageSchema = v.variant('type', [
  // Sent on every connection and then as a heartbeat. It says all that the guest wants, so that a lost one is harmless.
  v.object({
    type: v.literal('hello'),
    /** A guest draws the host's state with its own screens, so both must be the same release. */
    app: Word,
    sentAt: Time,
    token: v.nullable(SecretSchema),
    wish: v.nullable(PlaceSchema),
  }),
  v.object({ type: v.literal('attempt'), token: SecretSchema, attempt: AttemptSchema }),
  v.object({ type: v.literal('leave'), token: SecretSchema }),
]);

export type GuestMessage = v.InferOutput<typeof GuestMessageSchema>;

const People = v.array(v.object({ name: v.string(), initials: v.string(), colour: v.number(), bot: v.boolean() }));

const LobbySchema = v.object({
  type: v.literal('lobby'),
  game: Word,
  people: People,
  /** Clockwise. A seat is taken while another phone is connected to it. */
  seats: v.array(v.object({ seat: SeatSchema, taken: v.boolean() })),
});

export type Lobby = v.InferOutput<typeof LobbySchema>;

const TableSchema = v.object({
  order: Seats,
  left: Seats,
  turn: SeatSchema,
  stopped: v.nullable(v.picklist(['ended', 'abandoned'])),
});

/** All that one place may know. */
const ViewSchema = v.object({
  type: v.literal('view'),
  token: SecretSchema,
  place: PlaceSchema,
  game: Word,
  title: v.string(),
  match: Word,
  step: StepSchema,
  people: People,
  state: v.looseObject({ table: TableSchema }),
  lastStep: v.nullable(
    v.object({ id: v.number(), events: v.array(v.looseObject({ type: v.string() })), seen: v.array(v.unknown()) }),
  ),
  /** What happened last, in the words of the log. */
  latest: v.nullable(v.string()),
  deck: v.nullable(v.object({ view: v.unknown(), waitingFor: Seats, moves: v.array(v.unknown()) })),
  /** Once the match is over: what a guest may keep. */
  ending: v.nullable(v.object({ result: ResultSchema, facts: v.unknown() })),
});

export type View = v.InferOutput<typeof ViewSchema>;

const GoodbyeSchema = v.picklist(['closed', 'freed', 'turned-away', 'other-version']);

export type Goodbye = v.InferOutput<typeof GoodbyeSchema>;

const RefusalSchema = v.object({ reason: Word, seat: v.optional(v.number()), number: v.optional(v.number()) });

export const HostMessageSchema = v.variant('type', [
  v.object({ type: v.literal('time'), sentAt: Time, now: Time }),
  LobbySchema,
  ViewSchema,
  v.object({ type: v.literal('answer'), id: SecretSchema, refusal: v.nullable(RefusalSchema) }),
  v.object({ type: v.literal('declined') }),
  v.object({ type: v.literal('goodbye'), reason: GoodbyeSchema }),
]);

export type HostMessage = v.InferOutput<typeof HostMessageSchema>;
