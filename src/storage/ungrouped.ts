import * as v from 'valibot';
import { randomId } from '../engine/random';
import { editedResult } from '../records/edited-match';
import { FIRST_GROUP, isInGroup, nightIdIn, nightsOfGroup } from '../records/groups';
import { type MatchEdits, MatchEditsSchema, ROW_SCHEMAS, type StoredMatch, validRows } from '../records/schemas';
import { isNewer, type UncheckedRow } from '../records/unchecked';
import type { Database } from './database';
import { readNights } from './read-matches';

// Either a phone has no group and nothing on it names one, or every match and night does. `write` keeps it so.

export function newGroupId(): string {
  return randomId().slice(0, 16);
}

/** The entry has no stamp, so any move outranks it. */
function editsIn(group: string, edits: MatchEdits): MatchEdits {
  return { ...edits, groups: [{ id: group, included: true }] };
}

/** A match that names no group goes to this one. */
export function withGroup(match: StoredMatch, group = FIRST_GROUP): StoredMatch {
  const { id, edits = { id } } = match;
  return group === FIRST_GROUP || edits.groups ? match : { ...match, edits: editsIn(group, edits) };
}

/** A night that names no group goes to the current one, unless only another group played on that date. */
export async function nightWithGroup(db: Database, night: UncheckedRow, current: string): Promise<UncheckedRow> {
  const date = String(night.id);
  if (date.includes('@')) return night;
  const played = (await readNights(db, [date])).filter((match) => editedResult(match)?.night === date);
  const other = played.flatMap(({ edits }) => edits?.groups ?? []).find(({ included }) => included);
  const group = !other || played.some((match) => isInGroup(match, current)) ? current : other.id;
  return { ...night, id: nightIdIn(group, date) };
}

/** The edits of the matches that name no group. Damaged edits and newer matches are left alone. */
export async function readUngroupedEdits(db: Database): Promise<MatchEdits[]> {
  const [records, results, rows] = await Promise.all([
    db.rows('matches').toArray(),
    db.rows('results').toCollection().primaryKeys(),
    db.rows('edits').toArray(),
  ]);
  const edits = new Map<unknown, unknown>(rows.map((row) => [row.id, row]));
  const ids = new Set([...records.map(({ id }) => id), ...results]);
  for (const record of records) if (isNewer({ id: String(record.id), record })) ids.delete(record.id);
  return [...ids].flatMap((id) => {
    const row = edits.get(id) ?? { id };
    return v.is(MatchEditsSchema, row) && !row.groups ? [row] : [];
  });
}

/** Puts these matches in a group, and takes out the nights that name none. It gives those, to be written again. */
export async function assignGroup(db: Database, group: string, ungrouped: MatchEdits[]): Promise<UncheckedRow[]> {
  const nights = nightsOfGroup(validRows(ROW_SCHEMAS.nights, await db.rows('nights').toArray()), FIRST_GROUP);
  await db.rows('edits').bulkPut(ungrouped.map((edits) => editsIn(group, edits)));
  await db.rows('nights').bulkDelete(nights.map(({ id }) => id));
  return nights.map((night) => ({ ...night, id: nightIdIn(group, night.id) }));
}
