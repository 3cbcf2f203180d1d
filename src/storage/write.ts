import Dexie from 'dexie';
import * as v from 'valibot';
import { mergeFields, stampsIn } from '../records/fields';
import { groupWithMost } from '../records/groups';
import { mergeMatch, type Records, stampsOfMatch } from '../records/merge';
import { sameJson } from '../records/order';
import { ROW_SCHEMAS, type Rows, SMALL_TABLES, type SmallTable, type StoredMatch } from '../records/schemas';
import {
  damagedParts,
  isNewer,
  MATCH_PARTS,
  type UncheckedMatch,
  type UncheckedRecords,
  type UncheckedRow,
  validParts,
} from '../records/unchecked';
import type { Connection } from './connection';
import { newPhoneRow, PART_TABLES, type PhoneRow, type RowTable } from './database';
import { type ChangedMatch, emptyOutdatedTotals } from './outdated-totals';
import { MATCH_TABLES, readMatch, readStoredIds } from './read-matches';
import { assignGroup, newGroupId, nightWithGroup, readUngroupedEdits, withGroup } from './ungrouped';

/** Rows handed to the database at a time. The page is busy while it hands them over, and free while they are written. */
const BATCH = 100;

export interface WriteOptions {
  /** Told how far it has come, from 0 to 1. */
  progress?(share: number): void;
  /** For a match being played: the lines that were stored before, which need not be read again. */
  readonly knownLines?: readonly unknown[];
  /** Sees what is stored of a match, and gives what to merge into it. */
  amend?(stored: StoredMatch, incoming: StoredMatch): StoredMatch;
  /** The write is refused unless this holds when it begins. */
  requires?(phone: PhoneRow): boolean;
  /** Changes what this phone knows about itself, in the same transaction. */
  phone?(row: PhoneRow): PhoneRow;
  /** On a phone that has no group yet: the id of the group that takes all that it holds. */
  readonly firstGroup?: string;
}

/** One write under way. */
interface Writing extends Connection, WriteOptions {
  readonly source: string;
  /** The current group, if the phone has any. */
  readonly group: string | undefined;
  readonly changedTables: Set<string>;
  readonly changedMatches: ChangedMatch[];
}

/**
 * The one way to write: merges records into those that are stored, all or nothing. So a write can be repeated, and
 * two tabs cannot undo each other's. A damaged or newer record is stored as it is, if nothing else has its id.
 * Matches and nights that name no group go to the current one.
 */
export async function write(
  connection: Connection,
  incoming: UncheckedRecords,
  options: WriteOptions = {},
): Promise<void> {
  const { db, stamper } = connection;
  const small = SMALL_TABLES.filter((table) => incoming[table]?.length);
  const concernsGroups = Boolean(options.firstGroup ?? options.phone) || small.includes('groups');
  const matchTables = incoming.matches || small.includes('nights') ? MATCH_TABLES : [];
  const tables = concernsGroups ? [...SMALL_TABLES, ...MATCH_TABLES] : [...small, ...matchTables];
  const changedTables = new Set<string>(concernsGroups ? ['phone'] : []);
  await connection.open();
  const { records, firstGroup } = await db.transaction('rw', ['phone', 'totals', ...tables], async () => {
    const phone = (await db.phone.get('phone')) ?? newPhoneRow();
    if (options.requires?.(phone) === false) throw new Error('The write is no longer wanted');
    stamper.hear(phone.stamp);
    const writing = {
      ...connection,
      ...options,
      source: phone.source,
      group: phone.group,
      changedTables,
      changedMatches: [],
    };
    const matches = incoming.matches ? await writeMatches(writing, incoming.matches) : [];
    await emptyOutdatedTotals(db, writing.changedMatches);
    let written: Records = {};
    for (const table of small)
      written = { ...written, [table]: await writeRows(writing, table, incoming[table] ?? []) };
    const firstGroup =
      concernsGroups && !phone.group ? await makeFirstGroup(writing, { ...written, matches }) : undefined;
    const row = { ...phone, ...(firstGroup && { group: firstGroup, firstGroup }), stamp: stamper.latest() };
    await db.phone.put(options.phone?.(row) ?? row);
    return { records: { ...written, matches }, firstGroup };
  });
  const matches = records.matches.map(({ id }) => id);
  // Making the first group changes rows that are not among `records`, so everything is read again.
  connection.announce(
    firstGroup ? { tables: ['phone', ...tables], matches } : { tables: [...changedTables], matches, records },
  );
  if (concernsGroups) await connection.caughtUp();
}

/** Gives the group that a phone's history goes to as it gets its first: a new one, unless there is no history. */
async function makeFirstGroup(writing: Writing, { groups = [], matches = [] }: Records): Promise<string | undefined> {
  const ungrouped = await readUngroupedEdits(writing.db);
  const arrived = groupWithMost(groups, matches);
  const id = writing.firstGroup ?? (arrived && (ungrouped.length > 0 ? newGroupId() : arrived.id));
  if (!id) return undefined;
  await writeRows(writing, 'groups', [{ id, name: '' }]);
  await writeRows(writing, 'nights', await assignGroup(writing.db, id, ungrouped));
  return id;
}

/** Replaces or deletes a row. One that is damaged is first copied to a key of its own, so that it is never lost. */
function replaceRow(
  writing: Writing,
  name: RowTable,
  id: UncheckedRow['id'],
  row?: UncheckedRow,
  damaged?: UncheckedRow,
): Promise<unknown> {
  const table = writing.db.rows(name);
  writing.changedTables.add(name);
  return Promise.all([
    damaged && table.put({ ...damaged, id: `${id}~damaged` }),
    row ? table.put(row) : table.delete(id),
  ]);
}

async function writeRows<Table extends SmallTable>(
  writing: Writing,
  table: Table,
  rows: readonly UncheckedRow[],
): Promise<Rows[Table][]> {
  const isValid = (row: unknown): row is Rows[Table] => v.is(ROW_SCHEMAS[table], row);
  const written: Rows[Table][] = [];
  for (const given of rows) {
    const row = table === 'nights' && writing.group ? await nightWithGroup(writing.db, given, writing.group) : given;
    const stored = await writing.db.rows(table).get(row.id);
    if (isValid(row)) {
      const merged = isValid(stored) ? mergeFields<Rows[Table]>(stored, row) : row;
      for (const stamp of stampsIn(merged)) writing.stamper.hear(stamp);
      written.push(merged);
      if (!sameJson(merged, stored))
        await replaceRow(writing, table, row.id, merged, isValid(stored) ? undefined : stored);
    } else if (!stored) await replaceRow(writing, table, row.id, row);
  }
  return written;
}

async function writeMatches(writing: Writing, matches: readonly UncheckedMatch[]): Promise<StoredMatch[]> {
  const { db, knownLines, progress } = writing;
  // An import or a sync is mostly of new matches, which need not be read one by one.
  const storedIds = matches.length > 1 && (await readStoredIds(db, matches));
  const written: StoredMatch[] = [];
  let batch: Promise<StoredMatch[]>[] = [];
  let rows = 0;
  for (const [index, match] of matches.entries()) {
    const { id, lines = [] } = match;
    const isNew = storedIds && !storedIds.has(id);
    batch.push(
      isNew
        ? writeMatch(writing, { id }, match)
        : readMatch(db, id, knownLines).then((stored) => writeMatch(writing, stored, match)),
    );
    rows += 1 + lines.length;
    if (rows < BATCH && index < matches.length - 1) continue;
    written.push(...(await Promise.all(batch)).flat());
    Dexie.ignoreTransaction(() => progress?.((index + 1) / matches.length));
    [batch, rows] = [[], 0];
  }
  return written;
}

async function writeMatch(writing: Writing, stored: UncheckedMatch, incoming: UncheckedMatch): Promise<StoredMatch[]> {
  const [before, valid] = [validParts(stored), validParts(incoming)];
  const isNew = !stored.lines && MATCH_PARTS.every((part) => !stored[part]);
  if (isNew && (isNewer(incoming) || damagedParts(incoming, valid).length > 0)) {
    await writeDifference(writing, stored, before, incoming, valid);
    return [valid];
  }
  if (isNewer(stored) || isNewer(incoming)) return [];

  const { result } = valid;
  const entered = result && !result.sources ? { ...valid, result: { ...result, sources: [writing.source] } } : valid;
  const merged = withGroup(mergeMatch(before, writing.amend?.(before, entered) ?? entered), writing.group);
  for (const stamp of stampsOfMatch(merged)) writing.stamper.hear(stamp);
  await writeDifference(writing, stored, before, merged, merged);
  return [merged];
}

/** Writes only the rows that change, so a tap costs one line however long the log is. */
async function writeDifference(
  writing: Writing,
  stored: UncheckedMatch,
  valid: StoredMatch,
  next: UncheckedMatch,
  validNext: StoredMatch,
): Promise<void> {
  const { id, lines = [] } = next;
  const storedLines = stored.lines ?? [];
  let shared = 0;
  while (shared < Math.min(lines.length, storedLines.length) && sameJson(lines[shared], storedLines[shared])) shared++;
  const changed = MATCH_PARTS.filter((part) => !sameJson(next[part], valid[part]));
  if (changed.includes('result') || changed.includes('edits')) {
    const damaged = Boolean((stored.result && !valid.result) || (next.result && !validNext.result));
    writing.changedMatches.push({ before: valid, after: validNext, damaged });
  }
  await Promise.all([
    ...changed.map((part) =>
      replaceRow(writing, PART_TABLES[part], id, next[part], valid[part] ? undefined : stored[part]),
    ),
    shared < storedLines.length && writing.db.linesOf(id, shared).delete(),
  ]);
  for (let from = shared; from < lines.length; from += BATCH) {
    const rows = lines.slice(from, from + BATCH).map((line, offset) => ({ match: id, number: from + offset, line }));
    await writing.db.lines.bulkPut(rows);
  }
}
