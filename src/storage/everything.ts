import Dexie, { type IndexableType } from 'dexie';
import { mergeMatch } from '../records/merge';
import { SMALL_TABLES, type SmallTable, type StoredMatch } from '../records/schemas';
import type { Stamper } from '../records/stamp';
import {
  MATCH_PARTS,
  type MatchPart,
  type UncheckedMatch,
  type UncheckedRecords,
  type UncheckedRow,
  validParts,
} from '../records/unchecked';
import { type Database, PART_TABLES } from './database';
import { addLine, MATCH_TABLES } from './read-matches';
import type { Store } from './store';
import { write } from './write';

// What backups, restores and exports need: every record, damaged or not.

type Progress = (share: number) => void;

export type SmallTables = Record<SmallTable, readonly UncheckedRow[]>;

/** So many results are read at a time; a match with a log counts for several. */
const BATCH = 400;
const LOG_WEIGHT = 25;

export async function readSmallTables({ internals }: Store): Promise<SmallTables> {
  await internals.open();
  const [players = [], nights = [], packs = [], titles = [], groups = [], memos = []] = await Promise.all(
    SMALL_TABLES.map((table) => internals.db.rows(table).toArray()),
  );
  return { players, nights, packs, titles, groups, memos };
}

/** What this page holds in memory: the small tables, and the matches that are not yet saved. */
export function recordsInMemory({ internals: { caches, unsaved } }: Store): SmallTables & { matches: StoredMatch[] } {
  const [players, nights, packs, memos] = [
    caches.players.all.peek(),
    caches.nights.all.peek(),
    caches.packs.all.peek(),
    caches.memos.all.peek(),
  ];
  return {
    players,
    nights,
    packs,
    titles: [],
    groups: caches.groups.all.peek(),
    memos,
    matches: [...unsaved.peek().values()],
  };
}

/** A stored match with the steps that could not be saved. */
export function withUnsaved(stored: UncheckedMatch, unsaved: StoredMatch | undefined): UncheckedMatch {
  return unsaved ? mergeMatch(validParts(stored), unsaved) : stored;
}

/** Every match as it is stored, a few at a time. */
export async function* readMatches(
  { internals: { db, open } }: Store,
  logs: 'with-logs' | 'without-logs',
  progress?: Progress,
): AsyncGenerator<UncheckedMatch[]> {
  await open();
  const [played, finished] = await Promise.all([
    db.rows('matches').toCollection().primaryKeys(),
    db.rows('results').toCollection().primaryKeys(),
  ]);
  const heavy = new Set(logs === 'with-logs' ? played : []);
  const ids = [...new Set([...played, ...finished])].filter((id) => typeof id === 'string').sort();
  let from: IndexableType = Dexie.minKey;
  let load = 0;
  for (const [index, id] of ids.entries()) {
    if (load >= BATCH) {
      yield await readRange(db, from, id, logs === 'with-logs');
      progress?.(index / ids.length);
      [from, load] = [id, 0];
    }
    load += heavy.has(id) ? LOG_WEIGHT : 1;
  }
  yield await readRange(db, from, Dexie.maxKey, logs === 'with-logs');
}

/** By range rather than by id, so that rows whose match has gone are found too. */
function readRange(
  db: Database,
  from: IndexableType,
  before: IndexableType,
  withLogs: boolean,
): Promise<UncheckedMatch[]> {
  return db.transaction('r', MATCH_TABLES, async () => {
    const matches = new Map<string, { id: string; lines?: unknown[] } & { [Part in MatchPart]?: UncheckedRow }>();
    const matchOf = (key: string | number) => {
      const match = matches.get(String(key)) ?? { id: String(key) };
      matches.set(match.id, match);
      return match;
    };
    const parts = MATCH_PARTS.filter((part) => withLogs || part !== 'facts');
    const tables = await Promise.all(
      parts.map((part) => db.rows(PART_TABLES[part]).where('id').between(from, before).toArray()),
    );
    for (const [at, part] of parts.entries()) for (const row of tables[at] ?? []) matchOf(row.id)[part] = row;
    if (!withLogs) return [...matches.values()];

    for (const match of matches.values()) if (match.record) match.lines = [];
    for (const row of await db.lines.where('[match+number]').between([from], [before]).toArray()) {
      const match = matchOf(row.match);
      match.lines ??= [];
      addLine(match.lines, row);
    }
    return [...matches.values()];
  });
}

/** For edits that are planned first and written later, as those of a restore are. */
export function stamperOf({ internals }: Store): Stamper {
  return internals.stamper;
}

/** Merges records into this phone's, all or nothing. It rejects if storage fails; `troubleOf` tells why. */
export function writeRecords({ internals }: Store, records: UncheckedRecords, progress?: Progress): Promise<void> {
  return write(internals, records, { progress });
}

/** Takes rows out of the database and leaves no tombstone, so nothing is deleted on any other phone. */
export async function purge({ internals }: Store, remove: (db: Database) => Promise<unknown>): Promise<void> {
  const { db } = internals;
  await internals.open();
  await db.transaction('rw', db.tables, () => Promise.all([remove(db), db.totals.clear()]));
  internals.announce({ tables: db.tables.map(({ name }) => name), matches: [] });
  await internals.caughtUp();
}

/** For a damaged record, which cannot hold a tombstone. */
export function purgeRecord(store: Store, table: SmallTable | 'matches', id: UncheckedRow['id']): Promise<void> {
  if (table !== 'matches') return purge(store, (db) => db.rows(table).delete(id));
  return purge(store, (db) =>
    Promise.all([
      ...Object.values(PART_TABLES).map((part) => db.rows(part).delete(id)),
      db.linesOf(String(id)).delete(),
    ]),
  );
}

/** Empties the database. The page must be reloaded, as it still holds some of it in memory. */
export async function eraseDatabase(store: Store): Promise<void> {
  await store.flush();
  await purge(store, (db) => Promise.all(db.tables.map((table) => table.clear())));
  store.internals.close();
}
