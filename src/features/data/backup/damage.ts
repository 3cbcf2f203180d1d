import * as v from 'valibot';
import { lineSchema } from '../../../engine/line';
import { findGame } from '../../../games';
import {
  MATCH_ROWS,
  type MatchEntry,
  type Row,
  SMALL_TABLES,
  type SmallTables,
} from '../../../interchange/backup/format';
import {
  BookmarkSchema,
  FORMAT_VERSION,
  MatchSchema,
  MemoSchema,
  NightSchema,
  PackSchema,
  PlayerSchema,
  ResultSchema,
} from '../../../records/schemas';
import { db, linesOf } from '../../../storage/database';
import { readMatch } from '../../../storage/matches';
import { rawTable, storedMatches, storedSmallTables } from './stored';

export interface Damaged {
  readonly kind: keyof SmallTables | 'matches';
  readonly id: Row['id'];
  /** Whatever name can still be read from it. */
  readonly name: string | undefined;
}

const TABLE_SCHEMAS = { players: PlayerSchema, nights: NightSchema, packs: PackSchema, memos: MemoSchema };

const isNewer = (record: Row | undefined): boolean =>
  typeof record?.format === 'number' && record.format > FORMAT_VERSION;

/** Looks at all but the log. A match from a newer version is not damaged, only unreadable here. */
export function isDamaged({ record, bookmark, result }: MatchEntry): boolean {
  if (isNewer(record)) return false;
  if (result ? !v.is(ResultSchema, result) : !record || !bookmark) return true;
  return (
    (record !== undefined && !v.is(MatchSchema, record)) || (bookmark !== undefined && !v.is(BookmarkSchema, bookmark))
  );
}

export function damagedRows(tables: SmallTables): Damaged[] {
  return SMALL_TABLES.flatMap((kind) =>
    tables[kind]
      .filter((row): boolean => !v.is(TABLE_SCHEMAS[kind], row))
      .map(({ id, name }) => ({ kind, id, name: textOf(name) })),
  );
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export async function hasDamagedLog(record: Row | undefined, lines: readonly unknown[]): Promise<boolean> {
  if (isNewer(record)) return false;
  const game = findGame(textOf(record?.game) ?? '');
  if (!game) return true;
  const dealer = record?.deck === null ? null : ((await game.loadDealer?.()) ?? null);
  return !v.is(v.array(lineSchema({ referee: await game.loadReferee(), dealer })), lines);
}

/** Only open matches have their logs checked: a finished one counts by its result. */
export async function findDamage(): Promise<Damaged[]> {
  const found = damagedRows(await storedSmallTables());
  for await (const batch of storedMatches('without-logs')) {
    for (const entry of batch) {
      const { id, record, bookmark, result } = entry;
      if (isDamaged(entry) || (bookmark && (await hasDamagedLog(record, (await readMatch(id)).lines)))) {
        found.push({ kind: 'matches', id, name: textOf(result?.title ?? bookmark?.title) });
      }
    }
  }
  return found;
}

export async function deleteDamaged({ kind, id }: Damaged): Promise<void> {
  if (kind !== 'matches') return rawTable(kind).delete(id);
  const tables = MATCH_ROWS.map(([, table]) => rawTable(table));
  await db.transaction('rw', [...tables, db.lines], () =>
    Promise.all([...tables.map((table) => table.delete(id)), linesOf(String(id)).delete()]),
  );
}
