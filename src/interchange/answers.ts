import * as v from 'valibot';

/** What a column can hold, apart from one player's scores. A `detail` is a further column of our own export. */
export const PLAIN_ROLES = [
  'date',
  'game',
  'match',
  'player',
  'players',
  'score',
  'place',
  'winner',
  'team',
  'minutes',
  'location',
  'note',
  'detail',
] as const;

export type PlainRole = (typeof PLAIN_ROLES)[number];

const RoleSchema = v.union([v.picklist(PLAIN_ROLES), v.object({ scoreOf: v.string() })]);

export type Role = v.InferOutput<typeof RoleSchema>;

export const AnswersSchema = v.object({
  /** Of a workbook. */
  sheet: v.optional(v.string()),
  /** By the header's text. When given, all other columns are left out. */
  columns: v.optional(v.record(v.string(), RoleSchema)),
  /** For a file with no game column. */
  game: v.optional(v.string()),
  /** For a file with no dates, as `YYYY-MM-DD`. */
  date: v.optional(v.string()),
  /** Who played, for a file that names only the winner. */
  everyone: v.optional(v.array(v.string())),
  dateOrder: v.optional(v.picklist(['dmy', 'mdy'])),
  lowestWins: v.optional(v.boolean()),
});

/** What people say about a file where it does not say so itself. */
export type Answers = v.InferOutput<typeof AnswersSchema>;

/** What the reader is told about the phone that reads the file. */
export interface ReadingContext {
  /** Its players' names. A cell that is one of them is not split. */
  readonly names?: readonly string[];
  /** Dates after this time give a warning. */
  readonly now?: number;
}
