import Dexie, { type IndexableType, type Table } from 'dexie';
import { MATCH_ROWS, type MatchEntry, type Row, type SmallTables } from '../../../interchange/backup/format';
import { db } from '../../../storage/database';
import type { Progress } from '../long-jobs';

/** So many results are read at a time; a match with a log counts for several. */
const BATCH = 400;
const LOG_WEIGHT = 25;
const LONGEST_LOG = 1_000_000;

/** A table without the promise that its rows are sound. */
export function rawTable(name: string): Table<Row, IndexableType> {
  return db.table(name);
}

export async function storedSmallTables(): Promise<SmallTables> {
  const all = (name: keyof SmallTables): Promise<Row[]> => rawTable(name).toArray();
  const [players, nights, packs, memos] = await Promise.all([
    all('players'),
    all('nights'),
    all('packs'),
    all('memos'),
  ]);
  return { players, nights, packs, memos };
}

/** Every match as it is stored, damaged or not, a few at a time. */
export async function* storedMatches(
  logs: 'with-logs' | 'without-logs',
  progress?: Progress,
): AsyncGenerator<MatchEntry[]> {
  const [played, finished] = await Promise.all([
    db.matches.toCollection().primaryKeys(),
    db.results.toCollection().primaryKeys(),
  ]);
  const heavy = new Set(logs === 'with-logs' ? played : []);
  const ids = [...new Set([...played, ...finished])].filter((id) => typeof id === 'string').sort();
  let from: IndexableType = Dexie.minKey;
  let load = 0;
  for (const [index, id] of ids.entries()) {
    if (load >= BATCH) {
      yield await readRange(from, id, logs === 'with-logs');
      progress?.(index / ids.length);
      [from, load] = [id, 0];
    }
    load += heavy.has(id) ? LOG_WEIGHT : 1;
  }
  yield await readRange(from, Dexie.maxKey, logs === 'with-logs');
}

/** By range rather than by id, so that rows whose match has gone are found too. */
function readRange(from: IndexableType, before: IndexableType, withLogs: boolean): Promise<MatchEntry[]> {
  return db.transaction('r', [db.matches, db.lines, db.bookmarks, db.results, db.facts], async () => {
    const entries = new Map<string, MatchEntry>();
    const entryOf = (key: string | number): MatchEntry => {
      const entry = entries.get(String(key)) ?? { id: String(key) };
      entries.set(entry.id, entry);
      return entry;
    };
    await Promise.all(
      MATCH_ROWS.map(async ([field, table]) => {
        if (field === 'facts' && !withLogs) return;
        for (const row of await rawTable(table).where('id').between(from, before).toArray())
          entryOf(row.id)[field] = row;
      }),
    );
    if (!withLogs) return [...entries.values()];

    for (const { match, number, line } of await db.lines.where('[match+number]').between([from], [before]).toArray()) {
      const entry = entryOf(match);
      entry.lines ??= [];
      // A lost line leaves a null in its place, so that the log is not mistaken for a whole one.
      while (entry.lines.length < number && number < LONGEST_LOG) entry.lines.push(null);
      entry.lines.push(line ?? null);
    }
    return [...entries.values()];
  });
}
