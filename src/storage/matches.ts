import { signal } from '@preact/signals';
import type { Bookmark, MatchRecord, ResultRecord } from '../records/schemas';
import { db, linesOf } from './database';

/** Everything that is stored of one match. It has a bookmark while it is open, and a result once it is over. */
export interface StoredMatch {
  readonly record: MatchRecord;
  readonly lines: readonly unknown[];
  readonly bookmark: Bookmark | null;
  readonly result: ResultRecord | null;
  readonly facts: unknown;
}

/** Matches that are ahead of the database. Backups and Home must count them in. */
export const unsavedMatches = signal<ReadonlyMap<string, StoredMatch>>(new Map());

const matchTables = [db.matches, db.lines, db.bookmarks, db.results, db.facts];

export interface MatchRows {
  readonly record: unknown;
  readonly lines: readonly unknown[];
  readonly bookmark: unknown;
  readonly result: unknown;
  readonly facts: unknown;
}

/** Not yet parsed. A missing line is left as a hole, which no schema accepts. */
export function readMatch(id: string): Promise<MatchRows> {
  return db.transaction('r', matchTables, async () => {
    const [record, rows, bookmark, result, facts] = await Promise.all([
      db.matches.get(id),
      linesOf(id).toArray(),
      db.bookmarks.get(id),
      db.results.get(id),
      db.facts.get(id),
    ]);
    const lines = rows.map((row, number) => (row.number === number ? row.line : undefined));
    return { record, lines, bookmark, result, facts: facts?.facts };
  });
}

export interface Known {
  /** How many lines this page knows to be stored. */
  readonly lines: number;
  /** The record as this page last read or wrote it. */
  readonly record: MatchRecord | null;
}

/** Writes what is new, all or nothing. If another tab has added lines of its own, it writes nothing. */
export function writeMatch(match: StoredMatch, known: Known): Promise<'saved' | 'conflict'> {
  const { record, lines, bookmark, result, facts } = match;
  const { id } = record;
  return db.transaction('rw', matchTables, async () => {
    const tail = await linesOf(id, Math.max(0, known.lines - 1)).toArray();
    // A write that was reported as failed may have gone through; lines that equal ours are no conflict.
    const theirs = tail.filter((row) => row.number >= known.lines);
    if (theirs.some((row) => JSON.stringify(row.line) !== JSON.stringify(lines[row.number]))) return 'conflict';

    const from = (tail.at(-1)?.number ?? -1) + 1;
    await Promise.all([
      (from === 0 || record !== known.record) && db.matches.put(record),
      db.lines.bulkPut(lines.slice(from).map((line, offset) => ({ match: id, number: from + offset, line }))),
      bookmark ? db.bookmarks.put(bookmark) : db.bookmarks.delete(id),
      result ? db.results.put(result) : db.results.delete(id),
      result ? db.facts.put({ id, game: record.game, facts }) : db.facts.delete(id),
    ]);
    return 'saved';
  });
}
