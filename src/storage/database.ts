import { signal } from '@preact/signals';
import Dexie, { type Table } from 'dexie';
import type {
  Bookmark,
  FactsRecord,
  LineRow,
  MatchRecord,
  Memo,
  NightRecord,
  Pack,
  Player,
  ResultRecord,
} from '../records/schemas';

/** The row types say what we write. What is read must still be parsed. */
class Database extends Dexie {
  declare players: Table<Player, string>;
  declare matches: Table<MatchRecord, string>;
  declare lines: Table<LineRow, [string, number]>;
  declare bookmarks: Table<Bookmark, string>;
  declare results: Table<ResultRecord, string>;
  declare facts: Table<FactsRecord, string>;
  declare nights: Table<NightRecord, string>;
  declare packs: Table<Pack, string>;
  declare memos: Table<Memo, string>;

  constructor() {
    super('tableside', { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(1).stores({
      players: 'id',
      matches: 'id',
      lines: '[match+number]',
      bookmarks: 'id',
      results: 'id, night',
      facts: 'id, game',
      nights: 'id',
      packs: 'id',
      memos: 'id',
    });
  }
}

export const db = new Database();

/** A newer version of the app has the database. This page must not write to it again. */
export const superseded = signal(false);

function standDown(): false {
  db.close();
  superseded.value = true;
  return false;
}

// Left alone, Dexie would reopen the upgraded database and write rows of the old shape into it.
db.on('versionchange', standDown);
db.on(
  'ready',
  () => {
    // Dexie numbers the browser's versions in tens, and keeps the units for its own repairs.
    if (Math.floor(db.backendDB().version / 10) > db.verno) standDown();
  },
  true,
);

/** Opens the database again after it was blocked or the connection was lost. */
export async function reconnect(): Promise<void> {
  if (!superseded.value && !db.isOpen()) await db.open();
}

/** The rows of one match's log, from a line number on. */
export function linesOf(match: string, from = 0): ReturnType<Database['lines']['toCollection']> {
  return db.lines.where('[match+number]').between([match, from], [match, Number.POSITIVE_INFINITY]);
}
