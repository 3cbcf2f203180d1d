import * as v from 'valibot';
import { CHARACTER_IDS } from '../engine/characters';
import { BOT_LEVELS } from '../engine/dealer';
import { ProgressSchema } from '../engine/progress';
import { SeatSchema } from '../engine/seat';
import { STAMPED } from './fields';
import { StampSchema } from './stamp';

/** The version of every shape in this file. A match written by a later one is left untouched. */
export const FORMAT_VERSION = 2;

export const MAX_NAME_LENGTH = 40;

export const PLAYER_COLOURS = 12;

const Id = v.pipe(v.string(), v.nonEmpty());
const Time = v.pipe(v.number(), v.finite());
const NightDate = v.pipe(v.string(), v.isoDate());
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Flag = v.optional(v.boolean());

/** `deleted` is a tombstone: the row stays, so that the deletion travels and can be undone. */
const EDITABLE = { ...STAMPED, deleted: Flag };

export const PlayerSchema = v.object({
  id: Id,
  name: v.string(),
  colour: Count,
  archived: v.boolean(),
  /** An alias: every seat of this player is that player's. */
  mergedInto: v.optional(Id),
  /** Not the same person as others of this name. */
  namesake: Flag,
  ...EDITABLE,
});

export type Player = v.InferOutput<typeof PlayerSchema>;

/** Who is in a seat: a player, or with none a guest. A bot in a player's seat has taken over from them. */
export const SitterSchema = v.object({
  player: v.nullable(Id),
  bot: v.optional(v.picklist(BOT_LEVELS)),
  character: v.optional(v.picklist(CHARACTER_IDS)),
});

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
  stamp: v.optional(StampSchema),
});

export type Bookmark = v.InferOutput<typeof BookmarkSchema>;

/** The part of a result that correcting it by hand replaces. */
const SCORES = {
  lowestWins: v.boolean(),
  /** Everyone for themselves (the default), teams, together against the game, alone, or with no result recorded. */
  kind: v.optional(v.picklist(['individual', 'teams', 'cooperative', 'solo', 'none'])),
  seats: v.array(
    v.object({
      ...SitterSchema.entries,
      /** Only once a correction has moved the seats: the number that this one had, or a new id if it was added. */
      id: v.optional(Id),
      /** What an import called a guest. */
      name: v.optional(v.string()),
      score: v.nullable(v.pipe(v.number(), v.finite())),
      place: v.nullable(v.number()),
      winner: v.boolean(),
      /** Each member of a team holds the team's score. */
      team: v.optional(Count),
      /** The score in each of the result's `categories`. */
      categoryScores: v.optional(v.array(v.nullable(v.pipe(v.number(), v.finite())))),
      /** An opponent that another game plays by itself. It is never ranked. */
      automated: Flag,
    }),
  ),
  starter: v.optional(SeatSchema),
  forfeit: v.optional(
    v.object({ text: v.string(), from: v.array(SeatSchema), to: v.array(SeatSchema), paid: v.boolean() }),
  ),
};

/** How a match came out. It shares its match's id; one that was imported or added by hand has no match. */
export const ResultSchema = v.object({
  id: Id,
  game: Id,
  /** Empty for a score sheet that was given no title. */
  title: v.string(),
  night: NightDate,
  /** When it began; this orders the matches of a night. */
  at: Time,
  minutes: v.nullable(v.number()),
  /** Abandoned and ignored matches are kept, but out of the statistics. */
  status: v.picklist(['played', 'ended-early', 'abandoned', 'ignored']),
  digital: v.boolean(),
  ...SCORES,
  /** The names of its score sheet's rows, where they were not rounds. */
  categories: v.optional(v.array(v.string())),
  note: v.optional(v.string()),
  /** Where it was played. */
  location: v.optional(v.string()),
  /** The phones and files that entered it. */
  sources: v.optional(v.array(Id)),
  /** How many lines its log had, where it was played in the app. */
  logLength: v.optional(Count),
  stamp: v.optional(StampSchema),
});

export type ResultRecord = v.InferOutput<typeof ResultSchema>;

/** A result's facts for its game's statistics. They lie apart so that History reads them only when asked. */
export const FactsSchema = v.object({ id: Id, game: Id, facts: v.unknown() });

/** Names a log by its length and its last line. */
const LogEndSchema = v.object({ length: Count, line: v.unknown() });

export type LogEnd = v.InferOutput<typeof LogEndSchema>;

/** What people changed on a match. It lies over whatever the log comes to, so it outlasts undo and corrections. */
export const MatchEditsSchema = v.object({
  id: Id,
  date: v.optional(v.object({ night: NightDate, at: Time })),
  title: v.optional(v.object({ game: Id, title: v.string() })),
  scores: v.optional(v.object(SCORES)),
  /** Who was in a seat. A null `bot` gives the seat back to its person. */
  seats: v.optional(
    v.array(
      v.object({
        id: Id,
        player: v.optional(v.nullable(Id)),
        bot: v.nullish(v.picklist(BOT_LEVELS)),
        name: v.optional(v.string()),
        ...STAMPED,
      }),
    ),
  ),
  ignored: Flag,
  paid: Flag,
  note: v.optional(v.string()),
  location: v.optional(v.string()),
  /** The group that it is in, and any that it was moved out of. Each group's phones see their own entry alone. */
  groups: v.optional(v.array(v.object({ id: Id, included: Flag, ...STAMPED }))),
  /** The match that counts in place of this one; null once someone has said that this is a match of its own. */
  twinOf: v.nullish(Id),
  /** It was deleted by undoing the import that brought it. */
  withdrawn: Flag,
  /** Where logs have diverged: the one that counts, and those that someone has decided against. */
  chosen: v.optional(LogEndSchema),
  rejected: v.optional(v.array(LogEndSchema)),
  ...EDITABLE,
});

export type MatchEdits = v.InferOutput<typeof MatchEditsSchema>;

/** One way that a match went: a log with its bookmark or result, or a result alone. */
const MatchVersionSchema = v.object({
  record: v.optional(MatchSchema),
  /** Each is a `Line`, whose schema depends on the game, or null where one was lost. */
  lines: v.optional(v.array(v.unknown())),
  bookmark: v.optional(BookmarkSchema),
  result: v.optional(ResultSchema),
  facts: v.optional(FactsSchema),
});

export type MatchVersion = v.InferOutput<typeof MatchVersionSchema>;

/** The versions of a match that are kept but do not count. */
export const OtherVersionsSchema = v.object({ id: Id, versions: v.array(MatchVersionSchema) });

/** Everything under one match's id, with the version that counts at the top. */
export interface StoredMatch extends MatchVersion {
  readonly id: string;
  readonly edits?: MatchEdits;
  readonly others?: v.InferOutput<typeof OtherVersionsSchema>;
}

/** A date, followed by `@` and a group's id on a phone that has groups. */
const NightId = v.pipe(
  v.string(),
  v.check((id) => v.is(NightDate, id.split('@')[0])),
);

/** Only nights that were given a name or a note have a record. */
const NightSchema = v.object({ id: NightId, name: v.string(), note: v.string(), ...EDITABLE });

export type NightRecord = v.InferOutput<typeof NightSchema>;

const PackSchema = v.object({ id: Id, name: v.string(), dilemmas: v.array(v.string()), updatedAt: Time, ...EDITABLE });

export type Pack = v.InferOutput<typeof PackSchema>;

/** Any title can also be played alone, so `solo` is not among them. */
export const TITLE_KINDS = ['individual', 'teams', 'cooperative'] as const;

/** How a game that is not one of ours is played and won. Its id is the `titleKey` of its name. */
const TitleSchema = v.object({
  id: Id,
  name: v.string(),
  kind: v.optional(v.picklist(TITLE_KINDS)),
  lowestWins: Flag,
  /** No score is kept: people say who won. */
  pickWinner: Flag,
  /** Each member of a team scores, and the team has their sum. */
  memberScores: Flag,
  /** Players score one after another, and no deal passes from round to round. */
  takesTurns: Flag,
  /** The total at which a match ends. */
  target: v.nullish(v.pipe(v.number(), v.finite())),
  /** The names of its score sheet's rows, where they are not rounds. */
  categories: v.optional(v.array(v.string())),
  ...EDITABLE,
});

/** People who share a history. Their secret key is no record, as records go into backups. */
const GroupSchema = v.object({ id: Id, name: v.string(), ...EDITABLE });

/** Something that was chosen last time. Each reader brings the schema of its own value. */
const MemoSchema = v.object({ id: Id, value: v.optional(v.unknown()), ...EDITABLE });

const SCHEMAS = {
  players: PlayerSchema,
  nights: NightSchema,
  packs: PackSchema,
  titles: TitleSchema,
  groups: GroupSchema,
  memos: MemoSchema,
};

/** The tables whose records are one row each, and few enough to hold in memory. */
export const SMALL_TABLES = ['players', 'nights', 'packs', 'titles', 'groups', 'memos'] as const;

export type SmallTable = (typeof SMALL_TABLES)[number];

export type Rows = { [Table in SmallTable]: v.InferOutput<(typeof SCHEMAS)[Table]> };

export const ROW_SCHEMAS: { [Table in SmallTable]: v.GenericSchema<Rows[Table]> } = SCHEMAS;

/** The rows that fit their schema. The others stay in the database, where Settings finds them. */
export function validRows<T>(schema: v.GenericSchema<T>, rows: readonly unknown[]): T[] {
  return rows.filter((row) => v.is(schema, row));
}
