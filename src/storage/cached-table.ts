import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { edited, mergeFields } from '../records/fields';
import type { Records } from '../records/merge';
import { mergeLists } from '../records/merge-rows';
import { ROW_SCHEMAS, type Rows, type SmallTable, validRows } from '../records/schemas';
import type { Connection } from './connection';
import { type LiveQuery, liveQuery } from './live-query';
import type { WriteQueue } from './write-queue';

/** A small table, held whole in memory. A change shows at once, and stays while it cannot be saved. */
export interface CachedTable<T> {
  readonly rows: ReadonlySignal<readonly T[]>;
  readonly ready: Promise<void>;
  find(id: string): T | undefined;
  /** Adds the row, or stamps the fields in which it differs. It brings back one that was removed. */
  put(row: T): void;
  remove(id: string): void;
}

/** Every valid row of a small table, tombstones and aliases too, with those that are not yet saved. */
export interface TableCache<T> {
  readonly all: ReadonlySignal<readonly T[]>;
  readonly ready: Promise<void>;
  readonly failing: LiveQuery<T>['failing'];
  save(rows: readonly T[]): void;
}

export function cacheTable<Table extends SmallTable>(
  connection: Connection,
  queue: WriteQueue,
  table: Table,
): TableCache<Rows[Table]> {
  type Row = Rows[Table];
  const merged = (one: readonly Row[], other?: readonly Row[]): Row[] => mergeLists<Row>(one, other, mergeFields);
  const rowsIn = (records: { readonly [Name in SmallTable]?: readonly Rows[Name][] }) => records[table];
  const unsaved = signal<readonly Row[]>([]);
  const stored = liveQuery<readonly Row[]>(connection, {
    tables: [table],
    read: async () => validRows(ROW_SCHEMAS[table], await connection.db.rows(table).toArray()),
    update: (rows, written: Records) => merged(rows, rowsIn(written)),
  });

  async function writeUnsaved(): Promise<void> {
    // Home only reads, so the code that writes comes with the screens that do.
    const { write } = await import('./write');
    const rows = unsaved.peek();
    await write(connection, { [table]: rows });
    // Until the table has been read, these rows are all that is known of it.
    if (stored.answer.peek()) unsaved.value = unsaved.peek().filter((row) => !rows.includes(row));
  }

  return {
    all: computed(() => merged(stored.answer.value ?? [], unsaved.value)),
    ready: stored.start(),
    failing: stored.failing,
    save(rows) {
      unsaved.value = merged(unsaved.peek(), rows);
      queue.add(table, () => writeUnsaved());
    },
  };
}

/** `blank` is a row before anyone has filled it in. Two phones can each fill in different fields of the same one. */
export function cachedTable<T extends Rows[SmallTable]>(
  { stamper }: Connection,
  cache: TableCache<T>,
  blank: (id: string) => T,
): CachedTable<T> {
  const byId = computed(() => new Map(cache.all.value.filter(({ deleted }) => !deleted).map((row) => [row.id, row])));
  const stored = (id: string): T => cache.all.peek().find((row) => row.id === id) ?? blank(id);
  const put = (row: T): void => cache.save([edited(stored(row.id), row, stamper)]);
  return {
    rows: computed(() => [...byId.value.values()]),
    ready: cache.ready,
    find: (id) => byId.value.get(id),
    put,
    remove: (id) => put({ ...stored(id), deleted: true }),
  };
}
