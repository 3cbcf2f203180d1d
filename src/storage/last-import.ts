import type { ReadonlySignal } from '@preact/signals';
import type { Table } from 'dexie';
import { sameJson } from '../records/order';
import { SMALL_TABLES, type SmallTable } from '../records/schemas';
import type { Stamp } from '../records/stamp';
import type { UncheckedMatch, UncheckedRecords, UncheckedRow } from '../records/unchecked';
import { type Database, PART_TABLES } from './database';
import { readSmallTables, type SmallTables, writeRecords } from './everything';
import { type LiveQuery, liveQuery, whileWatched } from './live-query';
import { readMatch } from './read-matches';
import type { Store } from './store';

/** What Settings says about the last import. */
export interface ImportLabel {
  /** Of the file; empty for pasted cells. */
  readonly name: string;
  /** How many matches it added or changed. */
  readonly matches: number;
  readonly isRestore: boolean;
}

/** What it takes to undo the last import. It is a row of the `phone` table, so it is in no backup. */
export interface LastImport extends ImportLabel {
  readonly id: typeof LAST_IMPORT;
  readonly at: number;
  /** Whatever has a later stamp was changed after the import. */
  readonly stamp: Stamp;
  /** The ids of the matches that the phone lacked. */
  readonly added: readonly string[];
  readonly changed: readonly { readonly before: UncheckedMatch; readonly edits: UncheckedRow | undefined }[];
  readonly rows: readonly {
    readonly table: SmallTable;
    readonly before?: UncheckedRow;
    readonly after: UncheckedRow;
  }[];
}

export const LAST_IMPORT = 'last-import';

/** How long an import can be undone. */
const KEPT_MS = 7 * 24 * 3_600_000;

export function lastImportTable(db: Database): Table<LastImport, string> {
  return db.table('phone');
}

/** Merges a file's records into this phone's, all or nothing, and notes how to undo that. It rejects if storage fails. */
export async function writeImport(
  store: Store,
  records: UncheckedRecords,
  label: ImportLabel,
  progress?: (share: number) => void,
): Promise<void> {
  const { internals } = store;
  const { db, stamper } = internals;
  const tables = await readSmallTables(store);
  const keys = await Promise.all(
    Object.values(PART_TABLES).map((table) => db.rows(table).toCollection().primaryKeys()),
  );
  const stored = new Set(keys.flat());
  const { matches = [] } = records;
  const changed = [];
  for (const { id, edits } of matches) if (stored.has(id)) changed.push({ before: await readMatch(db, id), edits });
  await writeRecords(store, records, progress);

  const added = matches.map(({ id }) => id).filter((id) => !stored.has(id));
  const note = { ...label, id: LAST_IMPORT, at: internals.now(), stamp: stamper.latest(), added, changed } as const;
  try {
    await lastImportTable(db).put({ ...note, rows: changedRows(tables, await readSmallTables(store)) });
  } catch {
    // The import is saved. With no room for its note it cannot be undone, and nor may an earlier one be taken for it.
    await lastImportTable(db)
      .delete(LAST_IMPORT)
      .catch(() => undefined);
  }
  internals.announce({ tables: ['phone'], matches: [] });
}

/** Groups are left out, as the phone's own matches may have gone into them. */
function changedRows(earlier: SmallTables, later: SmallTables): LastImport['rows'] {
  return SMALL_TABLES.filter((table) => table !== 'groups').flatMap((table) => {
    const rows = new Map(earlier[table].map((row) => [row.id, row]));
    return later[table].flatMap((after) => {
      // A night's id gains its group when the phone gets its first.
      const found = rows.get(after.id) ?? (table === 'nights' ? rows.get(String(after.id).slice(0, 10)) : undefined);
      const before = found && { ...found, id: after.id };
      return sameJson(before, after) ? [] : [{ table, before, after }];
    });
  });
}

export async function readLastImport({ internals }: Store): Promise<LastImport | undefined> {
  await internals.open();
  const note = await lastImportTable(internals.db).get(LAST_IMPORT);
  return note && internals.now() - note.at < KEPT_MS ? note : undefined;
}

/** The import that can be undone; null while there is none. */
export function followLastImport(store: Store): ReadonlySignal<LiveQuery<LastImport | null>> {
  const read = async (): Promise<LastImport | null> => (await readLastImport(store)) ?? null;
  return whileWatched(liveQuery(store.internals, { tables: ['phone'], read }));
}
