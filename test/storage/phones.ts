// Phones for tests: real stores over fake databases.
import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { expect, onTestFinished } from 'vitest';
import { writeBackup } from '../../src/features/data/backup/write';
import { applyPlan } from '../../src/features/data/merge/apply';
import { noChoices, planImport } from '../../src/features/data/merge/plan';
import { readPlaysFile } from '../../src/interchange';
import { readHistory } from '../../src/storage/history';
import { createStore } from '../../src/storage/store';
import { bytes } from '../interchange/files';

const FORMAT_1_STORES = {
  ...{ players: 'id', matches: 'id', lines: '[match+number]', bookmarks: 'id', results: 'id, night' },
  ...{ facts: 'id, game', nights: 'id', packs: 'id', memos: 'id' },
};

// Dexie looks for these as it loads, which may have been before the fake ones were there.
Object.assign(Dexie.dependencies, { indexedDB, IDBKeyRange });

let phones = 0;

/** Leaves a database as an earlier release would have, and gives its name. */
export async function databaseWith(sets, version = 1, stores = FORMAT_1_STORES) {
  const old = new Dexie(`phone-${++phones}`);
  old.version(version).stores(stores);
  await old.open();
  for (const [table, rows] of sets.flatMap(Object.entries)) await old.table(table).bulkPut(rows);
  old.close();
  return old.name;
}

export class Phone {
  constructor({ name = `phone-${++phones}`, now } = {}) {
    this.name = name;
    this.store = createStore({ name, now });
    this.db = this.store.internals.db;
    onTestFinished(() => this.store.internals.close());
  }

  static async open(options) {
    const phone = new Phone(options);
    await phone.store.ready;
    return phone;
  }

  /** A phone that held these rows, by table, in format 1. */
  static async with(...sets) {
    return Phone.open({ name: await databaseWith(sets) });
  }

  /** Another tab, or the same one after a reload. */
  async tab() {
    await this.store.flush();
    return Phone.open({ name: this.name });
  }

  /** Every row of every table that goes into a backup. */
  async everything() {
    await this.store.flush();
    const tables = this.db.tables.filter(({ name }) => !['phone', 'totals'].includes(name));
    return Object.fromEntries(await Promise.all(tables.map(async (table) => [table.name, await table.toArray()])));
  }

  history() {
    return readHistory(this.store);
  }

  /** Each match as its seats, in the manner of "Ada 10*, Ben 4"; a star marks a winner. */
  async results() {
    const name = (seat) => (seat.player ? this.store.players.find(seat.player)?.name : `(${seat.name ?? 'guest'})`);
    const told = (seat) => `${name(seat)} ${seat.score}${seat.winner ? '*' : ''}`;
    return (await this.history()).map(({ seats }) => seats.map(told).join(', '));
  }

  names() {
    return this.store.players.rows.value.map(({ name }) => name).sort();
  }

  async backUp() {
    const { value } = await writeBackup(this.store);
    expect(value.parts).toHaveLength(1);
    return value.parts[0].text();
  }

  /** `answers` go to the reader, and the rest are choices in the preview. */
  async preview(file, { answers, ...choices } = {}) {
    const read = await readPlaysFile(bytes(file), answers);
    expect(read.ok, read.code).toBe(true);
    await this.store.flush();
    return planImport(this.store, read.value, { ...noChoices(), ...choices });
  }

  async bringIn(file, choices) {
    const plan = await this.preview(file, choices);
    expect(await applyPlan(this.store, plan)).toMatchObject({ ok: true });
    return plan;
  }
}

/** The backup that format 1 wrote of these rows. */
export function format1Backup(...sets) {
  const rows = (table) => [...new Map(sets.flatMap((set) => set[table] ?? []).map((row) => [row.id, row])).values()];
  const ids = new Set([...rows('matches'), ...rows('results')].map(({ id }) => id));
  const matches = [...ids].map((id) => {
    const [record, bookmark, result, facts] = ['matches', 'bookmarks', 'results', 'facts'].map((table) =>
      rows(table).find((row) => row.id === id),
    );
    const lines = sets.flatMap((set) => set.lines ?? []).flatMap((row) => (row.match === id ? [row.line] : []));
    return { id, record, bookmark, result, facts, ...(lines.length > 0 && { lines }) };
  });
  const small = Object.fromEntries(['players', 'nights', 'packs', 'memos'].map((table) => [table, rows(table)]));
  return JSON.stringify({ app: 'tableside', format: 1, createdAt: ++phones, part: 1, parts: 1, ...small, matches });
}
