import * as v from 'valibot';
import { ok } from '../../engine/result';
import { FORMAT_VERSION } from '../../records/schemas';
import { MATCH_PARTS, type UncheckedMatch } from '../../records/unchecked';
import { upgradeMatch, upgradePlayers } from '../../records/upgrade';
import { MAX_MATCHES, tooManyMatches } from '../limits';
import { type FileResult, refuseFile } from '../remarks';

export const BACKUP_MARK = { app: 'tableside', format: FORMAT_VERSION } as const;

const Id = v.string();

/** A stored row exactly as it was. It may be damaged, so it is parsed again before anything relies on it. */
const RowSchema = v.looseObject({ id: v.union([Id, v.pipe(v.number(), v.finite())]) });

/** All that is stored under one match's id. An imported match has only a result. */
const MatchEntrySchema: v.GenericSchema<UncheckedMatch> = v.object({
  id: Id,
  record: v.optional(RowSchema),
  lines: v.optional(v.array(v.unknown())),
  bookmark: v.optional(RowSchema),
  result: v.optional(RowSchema),
  facts: v.optional(RowSchema),
  edits: v.optional(RowSchema),
  others: v.optional(RowSchema),
});

const BackupSchema = v.object({
  /** That of the file. Its rows are read into the present format. */
  format: v.picklist([1, BACKUP_MARK.format]),
  createdAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** A history beyond the limits of one file is split into parts, each a backup in its own right. */
  part: v.number(),
  parts: v.number(),
  players: v.array(RowSchema),
  nights: v.array(RowSchema),
  packs: v.array(RowSchema),
  titles: v.optional(v.array(RowSchema), []),
  groups: v.optional(v.array(RowSchema), []),
  memos: v.array(RowSchema),
  matches: v.array(MatchEntrySchema),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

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
  const mixed = matches.findIndex((match) =>
    MATCH_PARTS.some((part) => match[part] && String(match[part].id) !== match.id),
  );
  if (mixed >= 0) return refuseFile('broken-backup/mixed', { number: mixed + 1 });
  return new Set(matches.map(({ id }) => id)).size < matches.length
    ? refuseFile('broken-backup/repeated-id')
    : ok(upgraded(parsed.output));
}

function upgraded(backup: Backup): Backup {
  if (backup.format !== 1) return backup;
  const source = `b${backup.createdAt.toString(36)}`;
  const matches = backup.matches.map((match) => upgradeMatch(match, match.lines?.length ?? 0, source));
  return { ...backup, players: upgradePlayers(backup.players), matches };
}
