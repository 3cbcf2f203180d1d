import * as v from 'valibot';
import { SeatSchema } from '../../engine/table';
import { MAX_NAME_LENGTH } from '../../records/schemas';
import { CodeSchema } from './code';
import { SecretSchema } from './relay';
import { ShortText, ViewSchema } from './view';

/** A name as a guest typed it. */
export const TypedNameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

/** Someone who is here. `phone` is `table` for the host's owner, and `none` for someone who was added by hand. */
const AttendeeSchema = v.object({
  name: v.string(),
  colour: v.number(),
  phone: v.picklist(['table', 'connected', 'away', 'none']),
});

export type Attendee = v.InferOutput<typeof AttendeeSchema>;

/** What a guest who has not been let in may know. Between matches there is no game, lineup or seat. */
export const LobbySchema = v.object({
  type: v.literal('lobby'),
  game: v.nullable(ShortText),
  lineup: ViewSchema.entries.lineup,
  /** Clockwise. A seat is taken while another phone is connected to it. */
  seats: v.array(v.object({ seat: SeatSchema, taken: v.boolean() })),
  /** Those who are here and have none of these seats. */
  people: v.array(AttendeeSchema),
});

export type Lobby = v.InferOutput<typeof LobbySchema>;

/** What a guest who has been let in knows of the room itself, during matches and between them. */
export const RoomStateSchema = v.object({
  type: v.literal('room'),
  token: SecretSchema,
  code: v.nullable(CodeSchema),
  /** Tells a member that this is their group's room, and anyone else nothing. Null if the group is not shared. */
  groupProof: v.nullable(SecretSchema),
  people: v.array(AttendeeSchema),
  /** Which of `people` this phone belongs to. */
  me: v.nullable(v.number()),
  /** Whether this phone chose to just watch, as a television does. */
  watching: v.boolean(),
  /** The name that this phone asked for, once the host has agreed to it. */
  grantedName: v.nullable(TypedNameSchema),
  /** False between matches, when no view is sent. */
  playing: v.boolean(),
});

export type RoomState = v.InferOutput<typeof RoomStateSchema>;

/** The matches that were finished in this room, in their order of play. `version` changes whenever they do. */
export const ResultsSchema = v.object({
  type: v.literal('results'),
  version: ShortText,
  endings: v.array(ViewSchema.entries.ending.wrapped),
});

export type Results = v.InferOutput<typeof ResultsSchema>;

export type Ending = Results['endings'][number];
