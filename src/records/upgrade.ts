import * as v from 'valibot';
import { addToCount } from '../engine/lists';
import { nameKey } from '../engine/text';
import { type MatchEdits, PlayerSchema, type ResultRecord, ResultSchema, type StoredMatch, validRows } from './schemas';
import type { UncheckedMatch, UncheckedRow } from './unchecked';

/** What format 1 stored, and spreadsheets still hold, as the title of a score sheet that has none. */
export const UNTITLED_IN_FILES = 'Score sheet';

/**
 * Takes out of a result what people can change on it, as edits with the oldest stamp. `startedAt` is when its log
 * began; a result with another time was given a new date.
 */
export function splitResult(
  whole: ResultRecord,
  startedAt: unknown = whole.at,
): StoredMatch & { result: ResultRecord } {
  const { note, ...rest } = whole;
  const { id, night, at, title, status, forfeit } = rest;
  const changes: Omit<MatchEdits, 'id'> = {
    ...(at !== startedAt && { date: { night, at } }),
    ...(status === 'ignored' && { ignored: true }),
    ...(forfeit?.paid && { paid: true }),
    ...(note && { note }),
  };
  const result: ResultRecord = {
    ...rest,
    title: title === UNTITLED_IN_FILES ? '' : title,
    status: status === 'ignored' ? 'played' : status,
    ...(forfeit && { forfeit: { ...forfeit, paid: false } }),
  };
  return { id, result, ...(Object.keys(changes).length > 0 && { edits: { id, ...changes } }) };
}

/** A match of format 1 in format 2. A damaged or newer one is the same object. `source` names its phone or backup. */
export function upgradeMatch(match: UncheckedMatch, logLength: number, source: string): UncheckedMatch {
  const { record, bookmark, result } = match;
  if (record && record.format !== 1) return match;
  if (bookmark?.title === UNTITLED_IN_FILES) return { ...match, bookmark: { ...bookmark, title: '' } };
  if (!v.is(ResultSchema, result)) return match;
  return {
    ...match,
    ...splitResult({ ...result, sources: [source], ...(record && { logLength }) }, record?.startedAt),
  };
}

/** In format 1, players of one name were different people. */
export function upgradePlayers(rows: readonly UncheckedRow[]): UncheckedRow[] {
  const uses = new Map<string, number>();
  for (const { name } of validRows(PlayerSchema, rows)) addToCount(uses, nameKey(name));
  return rows.map((row) =>
    v.is(PlayerSchema, row) && uses.get(nameKey(row.name)) !== 1 ? { ...row, namesake: true } : row,
  );
}
