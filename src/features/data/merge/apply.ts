import Dexie from 'dexie';
import { ALLOWED, type Refusal, type Result, refuse } from '../../../engine/result';
import { MATCH_ROWS, type Row, SMALL_TABLES } from '../../../interchange/backup/format';
import { db, linesOf } from '../../../storage/database';
import { isDiskFull } from '../../../storage/writer';
import { rawTable } from '../backup/stored';
import type { Progress } from '../long-jobs';
import { sameJson } from './compare';
import type { MatchChange } from './matches';
import type { ImportPlan } from './plan';

/** Rows handed to the database at a time. The page is busy while it hands them over, and free while they are written. */
const BATCH = 100;

export type SaveFailure = 'full' | 'overtaken' | 'not-saved';

class Overtaken extends Error {}

/** Writes a plan in one transaction. If another tab has touched the same matches since, it writes nothing. */
export async function applyPlan(
  { changes, tables }: ImportPlan,
  progress?: Progress,
): Promise<Result<void, Refusal<SaveFailure>>> {
  try {
    await db.transaction('rw', db.tables, async () => {
      for (const table of SMALL_TABLES) await inBatches(tables[table], (rows) => rawTable(table).bulkPut(rows));
      let batch: MatchChange[] = [];
      let rows = 0;
      for (const [index, change] of changes.entries()) {
        batch.push(change);
        rows += 1 + (change.entry.lines?.length ?? 0);
        if (rows < BATCH && index < changes.length - 1) continue;
        await writeMatches(batch);
        Dexie.ignoreTransaction(() => progress?.((index + 1) / changes.length));
        [batch, rows] = [[], 0];
      }
    });
    return ALLOWED;
  } catch (error) {
    if (isDiskFull(error)) return refuse('full');
    return refuse(error instanceof Overtaken || isCollision(error) ? 'overtaken' : 'not-saved');
  }
}

function isCollision(error: unknown): boolean {
  return (
    error instanceof Dexie.BulkError && Object.values(error.failures).some(({ name }) => name === 'ConstraintError')
  );
}

async function inBatches<T>(rows: readonly T[], write: (rows: T[]) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < rows.length; at += BATCH) await write(rows.slice(at, at + BATCH));
}

async function writeMatches(changes: readonly MatchChange[]): Promise<void> {
  await Promise.all(changes.filter(({ replaces }) => replaces).map(makeWay));
  await Promise.all(
    MATCH_ROWS.map(([field, table]) => {
      const rows = changes.flatMap(({ entry }): Row[] => (entry[field] ? [{ ...entry[field], id: entry.id }] : []));
      return rawTable(table).bulkAdd(rows);
    }),
  );
  const lines = changes.flatMap(({ entry: { id, lines = [] }, firstLine }) =>
    lines.map((line, offset) => ({ match: id, number: firstLine + offset, line })),
  );
  await inBatches(lines, (rows) => db.lines.bulkAdd(rows));
}

/** Takes out the rows that are to be replaced, if they are still as the preview saw them. The log only grows. */
async function makeWay({ entry: { id }, replaces, firstLine }: MatchChange): Promise<void> {
  const [result, later] = await Promise.all([db.results.get(id), linesOf(id, firstLine).count()]);
  if (later > 0 || !sameJson(result, replaces?.result)) throw new Overtaken();
  if (replaces?.record && !(await db.matches.get(id))) throw new Overtaken();
  await Promise.all(MATCH_ROWS.map(([, table]) => rawTable(table).delete(id)));
}
