import * as v from 'valibot';
import { BOT_LEVELS } from '../../engine/dealer';
import { SeatSchema } from '../../engine/table';
import { ResultSchema } from '../../records/schemas';
import { SecretSchema } from './relay';

export const ShortText = v.pipe(v.string(), v.maxLength(100));

const Seats = v.array(SeatSchema);

/** The id of the match's last step; -1 before the first. */
export const StepIdSchema = v.pipe(v.number(), v.integer(), v.minValue(-1));

/** The seat that a guest's phone plays, or `watcher` if it plays none. */
export const GuestSeatSchema = v.union([SeatSchema, v.literal('watcher')]);

export type GuestSeat = v.InferOutput<typeof GuestSeatSchema>;

/** Who is in each seat. `name` is as it was typed. The guest itself names a seat that has none: "Player 3". */
const LineupSchema = v.array(
  v.object({ name: v.optional(v.string()), colour: v.number(), bot: v.optional(v.picklist(BOT_LEVELS)) }),
);

const TableSchema = v.object({
  order: Seats,
  left: Seats,
  turn: SeatSchema,
  stopped: v.nullable(v.picklist(['ended', 'abandoned'])),
  lighter: v.boolean(),
});

const EventSchema = v.looseObject({ type: v.string() });

const SentSeatSchema = v.pick(ResultSchema.entries.seats.item, [
  'player',
  'name',
  'bot',
  'score',
  'place',
  'winner',
  'team',
  'categoryScores',
]);

/** What was played, without what the host's phone has noted or stamped on it. */
const SentResultSchema = v.object({
  ...v.pick(ResultSchema, [
    'id',
    'game',
    'title',
    'lowestWins',
    'kind',
    'categories',
    'night',
    'at',
    'minutes',
    'status',
    'digital',
    'starter',
    'forfeit',
    'logLength',
  ]).entries,
  seats: v.array(SentSeatSchema),
});

const LastChangeSchema = v.object({
  kind: v.picklist(['played', 'corrected', 'struck-out', 'undone']),
  /** The referee's state before the step: only the fields that differ from the view's `state`. */
  before: v.looseObject({ table: v.exactOptional(TableSchema) }),
  entries: v.array(v.object({ event: v.optional(EventSchema), seen: v.optional(v.unknown()) })),
});

/** Sent only while hints are allowed. `own` is the hint for this seat's move, if it has one. */
const HintsSchema = v.object({
  own: v.nullable(
    v.object({ choice: v.unknown(), moves: v.pipe(v.array(v.unknown()), v.readonly()), view: v.unknown() }),
  ),
});

/** All that one seat, or a watcher, may know. */
export const ViewSchema = v.object({
  type: v.literal('view'),
  token: SecretSchema,
  seat: GuestSeatSchema,
  game: ShortText,
  /** The game's published name, or the title typed on a score sheet, which may be empty. */
  title: v.string(),
  match: ShortText,
  step: StepIdSchema,
  lineup: LineupSchema,
  state: v.looseObject({ table: TableSchema }),
  /** The step that has just been played, for motion and sound. */
  lastStep: v.nullable(v.object({ id: v.number(), events: v.array(EventSchema), seen: v.array(v.unknown()) })),
  /** The step that the guest's footer describes. Unlike `lastStep`, it is still there after an undo or a reload. */
  lastChange: v.nullable(LastChangeSchema),
  /** What the table phone has undone of this seat's, until the seat acts again or play moves on. */
  takenBack: v.nullable(v.picklist(['vote', 'tap'])),
  deck: v.nullable(
    v.object({ view: v.unknown(), waitingFor: Seats, moves: v.array(v.unknown()), hints: v.nullable(HintsSchema) }),
  ),
  /** Once the match is over: what a guest may keep. */
  ending: v.nullable(v.object({ result: SentResultSchema, facts: v.unknown() })),
});

export type View = v.InferOutput<typeof ViewSchema>;
