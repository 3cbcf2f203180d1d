import * as v from 'valibot';
import { lineSchema } from '../../../engine/line';
import { findGame } from '../../../games';
import type { Backup } from '../../../interchange/backup/format';
import { ROW_SCHEMAS, SMALL_TABLES, type SmallTable } from '../../../records/schemas';
import { damagedParts, isNewer, type UncheckedMatch, type UncheckedRow } from '../../../records/unchecked';
import { purgeRecord, readMatches, readSmallTables, type SmallTables } from '../../../storage/everything';
import { loadMatch } from '../../../storage/match-saver';
import type { Store } from '../../../storage/store';
import { forEachInSlices } from '../long-jobs';

export interface Damaged {
  readonly kind: SmallTable | 'matches';
  readonly id: UncheckedRow['id'];
  /** Whatever name can still be read from it. */
  readonly name: string | undefined;
}

/** Looks at all but the log. A match from a newer version is not damaged, only unreadable here. */
function isDamaged(match: UncheckedMatch): boolean {
  const { record, bookmark, result } = match;
  return !isNewer(match) && (!(result || (record && bookmark)) || damagedParts(match).length > 0);
}

function damagedRows(tables: SmallTables): Damaged[] {
  return SMALL_TABLES.flatMap((kind) =>
    tables[kind]
      .filter((row): boolean => !v.is(ROW_SCHEMAS[kind], row))
      .map(({ id, name }) => ({ kind, id, name: textOf(name) })),
  );
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

async function hasDamagedLog(match: UncheckedMatch): Promise<boolean> {
  if (isNewer(match)) return false;
  const { record, lines = [] } = match;
  const game = findGame(textOf(record?.game) ?? '');
  if (!game) return true;
  const dealer = record?.deck === null ? null : ((await game.loadDealer?.()) ?? null);
  return !v.is(v.array(lineSchema({ referee: await game.loadReferee(), dealer })), lines);
}

/** Only open matches have their logs checked: a finished one counts by its result. */
export async function findDamage(store: Store): Promise<Damaged[]> {
  const found = damagedRows(await readSmallTables(store));
  for await (const batch of readMatches(store, 'without-logs')) {
    for (const match of batch) {
      const { id, bookmark, result } = match;
      if (isDamaged(match) || (bookmark && (await hasDamagedLog(await loadMatch(store, id))))) {
        found.push({ kind: 'matches', id, name: textOf(result?.title ?? bookmark?.title) });
      }
    }
  }
  return found;
}

export async function countDamage(backup: Backup): Promise<number> {
  let count = damagedRows(backup).length;
  const open: UncheckedMatch[] = [];
  await forEachInSlices(backup.matches, (match) => {
    if (isDamaged(match)) count++;
    else if (match.bookmark) open.push(match);
  });
  for (const match of open) if (await hasDamagedLog(match)) count++;
  return count;
}

export function deleteDamaged(store: Store, { kind, id }: Damaged): Promise<void> {
  return purgeRecord(store, kind, id);
}
