import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Table } from 'dexie';
import type { GenericSchema } from 'valibot';
import { validRows } from '../records/schemas';
import { liveRows } from './live';
import { write } from './writer';

/** A small table, held whole in memory. A change shows at once, and stays while it cannot be saved. */
export interface CachedTable<T> {
  readonly rows: ReadonlySignal<readonly T[]>;
  readonly ready: Promise<void>;
  find(id: string): T | undefined;
  put(row: T): void;
  remove(id: string): void;
}

export function openCachedTable<T extends { readonly id: string }>(
  table: Table<T, string>,
  schema: GenericSchema<unknown, T>,
): CachedTable<T> {
  const unsaved = signal<ReadonlyMap<string, T | null>>(new Map());
  const written = new Map<string, T | null>();
  const stored = liveRows(async () => {
    const landed = new Map(written);
    const rows = validRows(schema, await table.toArray());
    return [{ rows, landed }];
  });

  // A change is let go only once a read that began after its write has arrived, so that it never flickers.
  stored.rows.subscribe(([read]) => {
    const kept = [...unsaved.peek()].filter(([id, row]) => read?.landed.get(id) !== row);
    if (kept.length < unsaved.peek().size) unsaved.value = new Map(kept);
  });

  const byId = computed(() => {
    const rows = new Map(stored.rows.value[0]?.rows.map((row) => [row.id, row]));
    for (const [id, row] of unsaved.value) {
      if (row) rows.set(id, row);
      else rows.delete(id);
    }
    return rows;
  });

  function change(id: string, row: T | null): void {
    written.delete(id);
    unsaved.value = new Map(unsaved.peek()).set(id, row);
    write(`${table.name}/${id}`, async () => {
      await (row ? table.put(row) : table.delete(id));
      written.set(id, row);
    });
  }

  return {
    rows: computed(() => [...byId.value.values()]),
    ready: stored.ready,
    find: (id) => byId.value.get(id),
    put: (row) => change(row.id, row),
    remove: (id) => change(id, null),
  };
}
