import * as v from 'valibot';
import { BOT_LEVELS } from '../engine/dealer';
import { ProgressSchema } from '../engine/progress';
import { SeatSchema } from '../engine/table';

/** The version of every shape in this file. A match written by a later one is left untouched. */
export const FORMAT_VERSION = 1;

export const MAX_NAME_LENGTH = 40;

export const PLAYER_COLOURS = 12;

const Id = v.pipe(v.string(), v.nonEmpty());
const Time = v.pipe(v.number(), v.finite());
const NightDate = v.pipe(v.string(), v.isoDate());

export const PlayerSchema = v.object({
  id: Id,
  name: v.string(),
  colour: v.pipe(v.number(), v.integer(), v.minValue(0)),
  archived: v.boolean(),
});

export type Player = v.InferOutput<typeof PlayerSchema>;

/** Who is in a seat: a player, or with none a guest. A bot in a player's seat has taken over from them. */
export const SitterSchema = v.object({ player: v.nullable(Id), bot: v.optional(v.picklist(BOT_LEVELS)) });

export type Sitter = v.InferOutput<typeof SitterSchema>;

/** All of a match but its log. */
export const MatchSchema = v.object({
  id: Id,
  format: v.number(),
  game: Id,
  startedAt: Time,
  starter: SeatSchema,
  /** How many seats there were at the start. Joiners follow them in `sitters`. */
  seats: v.pipe(SeatSchema, v.minValue(1)),
  sitters: v.array(SitterSchema),
  options: v.unknown(),
  /** The dealer's set-up; null beside real cards. */
  deck: v.unknown(),
});

export type MatchRecord = v.InferOutput<typeof MatchSchema>;

/** `line` is a `Line`, whose schema depends on the game. */
export interface LineRow {
  readonly match: string;
  readonly number: number;
  readonly line: unknown;
}

/** Where an open match stands, so that Home needs neither its log nor its rules. A finished match has none. */
export const BookmarkSchema = v.object({
  id: Id,
  at: Time,
  title: v.string(),
  progress: v.optional(ProgressSchema),
  /** How a match that was last played in format 1 says its progress, in English. */
  caption: v.optional(v.string()),
  turn: v.nullable(SeatSchema),
  /** The seats still at the table. */
  present: v.optional(v.array(SeatSchema)),
  /** What is typed but not yet played, in a shape of the game's choosing. */
  draft: v.optional(v.unknown()),
});

export type Bookmark = v.InferOutput<typeof BookmarkSchema>;

/** How a match came out. It shares its match's id; one that was imported or added by hand has no match. */
export const ResultSchema = v.object({
  id: Id,
  game: Id,
  title: v.string(),
  lowestWins: v.boolean(),
  night: NightDate,
  /** When it began; this orders the matches of a night. */
  at: Time,
  minutes: v.nullable(v.number()),
  /** Abandoned and ignored matches are kept, but out of the statistics. */
  status: v.picklist(['played', 'ended-early', 'abandoned', 'ignored']),
  digital: v.boolean(),
  seats: v.array(
    v.object({
      ...SitterSchema.entries,
      /** What an import called a guest. */
      name: v.optional(v.string()),
      score: v.nullable(v.pipe(v.number(), v.finite())),
      place: v.nullable(v.number()),
      winner: v.boolean(),
    }),
  ),
  starter: v.optional(SeatSchema),
  forfeit: v.optional(
    v.object({ text: v.string(), from: v.array(SeatSchema), to: v.array(SeatSchema), paid: v.boolean() }),
  ),
  note: v.optional(v.string()),
});

export type ResultRecord = v.InferOutput<typeof ResultSchema>;

/** A result's facts for its game's statistics. They lie apart so that History reads them only when asked. */
export const FactsSchema = v.object({ id: Id, game: Id, facts: v.unknown() });

export type FactsRecord = v.InferOutput<typeof FactsSchema>;

/** Only nights with a name or a note have a record. */
export const NightSchema = v.object({ id: NightDate, name: v.string(), note: v.string() });

export type NightRecord = v.InferOutput<typeof NightSchema>;

export const PackSchema = v.object({ id: Id, name: v.string(), dilemmas: v.array(v.string()), updatedAt: Time });

export type Pack = v.InferOutput<typeof PackSchema>;

/** Something that the group chose last time. Each reader brings the schema of its own value. */
export const MemoSchema = v.object({ id: Id, value: v.unknown() });

export type Memo = v.InferOutput<typeof MemoSchema>;

/** The rows that fit their schema. The others stay in the database, where Settings finds them. */
export function validRows<T>(schema: v.GenericSchema<unknown, T>, rows: readonly unknown[]): T[] {
  return rows.flatMap((row) => {
    const parsed = v.safeParse(schema, row);
    return parsed.success ? [parsed.output] : [];
  });
}
