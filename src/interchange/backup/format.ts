import * as v from 'valibot';
import { ok } from '../../engine/result';
import { MAX_MATCHES, tooManyMatches } from '../limits';
import { type FileResult, refuseFile } from '../remarks';

export const BACKUP_MARK = { app: 'tableside', format: 1 } as const;

const Id = v.string();

/** A stored row exactly as it was. It may be damaged, so it is parsed again before anything relies on it. */
const RowSchema = v.looseObject({ id: v.union([Id, v.pipe(v.number(), v.finite())]) });

export type Row = v.InferOutput<typeof RowSchema>;

/** All that is stored under one match's id. An imported match has only a result. */
const MatchEntrySchema = v.object({
  id: Id,
  record: v.optional(RowSchema),
  lines: v.optional(v.array(v.unknown())),
  bookmark: v.optional(RowSchema),
  result: v.optional(RowSchema),
  facts: v.optional(RowSchema),
});

export type MatchEntry = v.InferOutput<typeof MatchEntrySchema>;

/** The table that each of an entry's single rows is stored in. */
export const MATCH_ROWS = [
  ['record', 'matches'],
  ['bookmark', 'bookmarks'],
  ['result', 'results'],
  ['facts', 'facts'],
] as const;

const BackupSchema = v.object({
  format: v.literal(BACKUP_MARK.format),
  createdAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** A history beyond the limits of one file is split into parts, each a backup in its own right. */
  part: v.number(),
  parts: v.number(),
  players: v.array(RowSchema),
  nights: v.array(RowSchema),
  packs: v.array(RowSchema),
  memos: v.array(RowSchema),
  matches: v.array(MatchEntrySchema),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

export const SMALL_TABLES = ['players', 'nights', 'packs', 'memos'] as const;

export type SmallTables = Pick<Backup, (typeof SMALL_TABLES)[number]>;

export function isBackup(json: unknown): boolean {
  return v.is(v.object({ app: v.literal(BACKUP_MARK.app) }), json);
}

export function readBackup(json: unknown): FileResult<Backup> {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(BACKUP_MARK.format)) }), json)) return refuseFile('newer');
  if (v.is(v.object({ matches: v.pipe(v.array(v.unknown()), v.minLength(MAX_MATCHES + 1)) }), json))
    return tooManyMatches();
  const parsed = v.safeParse(BackupSchema, json, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const field = v.getDotPath(issue) ?? '';
    return refuseFile(issue.input === undefined ? 'broken-backup/missing' : 'broken-backup/wrong-value', { field });
  }
  const { matches } = parsed.output;
  const mixed = matches.findIndex(({ id, record, bookmark, result, facts }) =>
    [record, bookmark, result, facts].some((row) => row && String(row.id) !== id),
  );
  if (mixed >= 0) return refuseFile('broken-backup/mixed', { number: mixed + 1 });
  return new Set(matches.map(({ id }) => id)).size < matches.length
    ? refuseFile('broken-backup/repeated-id')
    : ok(parsed.output);
}
