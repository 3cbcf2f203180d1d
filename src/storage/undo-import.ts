import * as v from 'valibot';
import { editedResult, editedSitters } from '../records/edited-match';
import { edited } from '../records/fields';
import { stampsOfMatch } from '../records/merge';
import { sameJson } from '../records/order';
import { ROW_SCHEMAS, type Rows, type SmallTable, type StoredMatch } from '../records/schemas';
import type { Stamper } from '../records/stamp';
import { MATCH_PARTS, type UncheckedMatch, type UncheckedRow, validParts } from '../records/unchecked';
import { reverted, withdrawn } from '../records/undo-import';
import { type Database, PART_TABLES } from './database';
import { purge, readMatches, readSmallTables, writeRecords } from './everything';
import { LAST_IMPORT, type LastImport, lastImportTable, readLastImport } from './last-import';
import type { Store } from './store';

type Matches = ReadonlyMap<string, StoredMatch>;

/** Undoes the last import, all or nothing, and gives whether there was one. It rejects if storage fails. */
export async function undoImport(store: Store, progress?: (share: number) => void): Promise<boolean> {
  await store.flush();
  const last = await readLastImport(store);
  if (!last) return false;
  const matches = new Map<string, StoredMatch>();
  for await (const batch of readMatches(store, 'without-logs'))
    for (const match of batch) matches.set(match.id, validParts(match));
  await (last.isRestore ? forget(store, last, matches) : withdraw(store, last, matches, progress));
  await lastImportTable(store.internals.db).delete(LAST_IMPORT);
  store.internals.announce({ tables: ['phone'], matches: [] });
  return true;
}

/** By later edits, which travel to the phones that the import has reached. */
async function withdraw(
  store: Store,
  last: LastImport,
  matches: Matches,
  progress?: (share: number) => void,
): Promise<void> {
  const { stamper } = store.internals;
  const editsOf = (id: string) => matches.get(id)?.edits ?? { id };
  const changed = last.changed.map(({ before: { id, ...before }, edits }) => ({
    id,
    before: validParts({ id, ...before }).edits ?? { id },
    after: validParts({ id, edits }).edits ?? { id },
  }));
  const gone = new Set([...last.added, ...changed.filter(({ before }) => before.withdrawn).map(({ id }) => id)]);
  const written = [
    ...[...gone].map((id) => ({ id, edits: withdrawn(editsOf(id), stamper) })),
    ...changed
      .filter(({ id }) => !gone.has(id))
      .map(({ id, before, after }) => ({ id, edits: reverted(editsOf(id), before, after, stamper) })),
  ];
  const rows = await rowsToUndo(store, last, afterUndo(matches, gone, written));
  const putBack = (table: SmallTable): UncheckedRow[] =>
    rows.filter((row) => row.table === table).flatMap((row) => editedBack(table, row, stamper));
  const records = {
    matches: written.filter(({ id }) => matches.has(id)),
    players: putBack('players'),
    titles: putBack('titles'),
  };
  await writeRecords(store, records, progress);
}

function editedBack<Table extends SmallTable>(
  table: Table,
  { after, before = { ...after, deleted: true } }: LastImport['rows'][number],
  stamper: Stamper,
): Rows[Table][] {
  const isValid = (row: unknown): row is Rows[Table] => v.is(ROW_SCHEMAS[table], row);
  return isValid(after) && isValid(before) ? [edited<Rows[Table]>(after, before, stamper)] : [];
}

/**
 * A backup holds what other phones have too, so this leaves no tombstones: the phone is as if it had never heard of the
 * backup. A match that has been played on or edited since then stays.
 */
async function forget(store: Store, last: LastImport, matches: Matches): Promise<void> {
  const isUntouched = (id: string): boolean =>
    stampsOfMatch(matches.get(id) ?? { id }).every((stamp) => stamp <= last.stamp);
  const gone = last.added.filter(isUntouched);
  const changed = last.changed.map(({ before }) => before).filter(({ id }) => isUntouched(id));
  const rows = await rowsToUndo(store, last, afterUndo(matches, new Set(gone), changed.map(validParts)));
  await purge(store, async (db) => {
    const ids = [...gone, ...changed.map(({ id }) => id)];
    await Promise.all(Object.values(PART_TABLES).map((table) => db.rows(table).bulkDelete(ids)));
    for (const id of ids) if (matches.get(id)?.record || !matches.get(id)?.result) await db.linesOf(id).delete();
    for (const match of changed) await putMatch(db, withGroupOf(match, matches.get(match.id)));
    for (const { table, before, after } of rows)
      await (before ? db.rows(table).put(before) : db.rows(table).delete(after.id));
  });
}

/** The backup may have brought the phone its first group. */
function withGroupOf(before: UncheckedMatch, now: StoredMatch | undefined): UncheckedMatch {
  const groups = now?.edits?.groups;
  return groups && !before.edits?.groups ? { ...before, edits: { ...before.edits, id: before.id, groups } } : before;
}

async function putMatch(db: Database, match: UncheckedMatch): Promise<void> {
  for (const part of MATCH_PARTS) if (match[part]) await db.rows(PART_TABLES[part]).put(match[part]);
  await db.lines.bulkPut((match.lines ?? []).map((line, number) => ({ match: match.id, number, line })));
}

/** The matches that will be left, as they will be. */
function afterUndo(matches: Matches, gone: ReadonlySet<string>, changes: readonly StoredMatch[]): StoredMatch[] {
  const changed = new Map(changes.map((match) => [match.id, match]));
  const left = [...matches.values()].filter(({ id, edits }) => !gone.has(id) && !edits?.withdrawn);
  return left.map((match) => ({ ...match, ...changed.get(match.id) }));
}

/** The rows that are as the import left them, but for new players who have a seat in a match that stays. */
async function rowsToUndo(
  store: Store,
  last: LastImport,
  staying: readonly StoredMatch[],
): Promise<LastImport['rows']> {
  const personOf = store.players.identify.peek();
  const seated = new Set<unknown>();
  for (const match of staying) {
    const sitters = editedResult(match)?.seats ?? editedSitters(match.record?.sitters ?? [], match.edits);
    for (const { player } of sitters) if (player) seated.add(player).add(personOf(player));
  }
  const tables = await readSmallTables(store);
  const now = new Map(
    Object.entries(tables).flatMap(([table, rows]) => rows.map((row) => [`${table} ${row.id}`, row])),
  );
  return last.rows.filter(({ table, before, after }) => {
    const isNeeded = table === 'players' && (!before || before.deleted) && seated.has(after.id);
    return !isNeeded && sameJson(now.get(`${table} ${after.id}`), after);
  });
}
