import { sameJson } from '../records/order';
import type { StoredMatch } from '../records/schemas';
import { MATCH_PARTS, type MatchPart, type UncheckedMatch, validParts } from '../records/unchecked';
import { type Database, type LineRow, PART_TABLES, type RowTable } from './database';

const LONGEST_LOG = 1_000_000;

/** For more matches than this, listing every stored id is quicker than asking for each. */
const MOST_LOOKED_UP = 100;

export const MATCH_TABLES = [...Object.values(PART_TABLES), 'lines'];

/** A lost line leaves a null in its place, so that the log is not mistaken for a whole one. */
export function addLine(lines: unknown[], { number, line }: LineRow): void {
  while (lines.length < number && number < LONGEST_LOG) lines.push(null);
  lines.push(line ?? null);
}

/** `known` are lines that were stored before. If the last of them still is, the others are not read again. */
async function readLines(db: Database, id: string, known: readonly unknown[] = []): Promise<unknown[]> {
  const lines = known.slice(0, -1);
  const rows = await db.linesOf(id, lines.length).toArray();
  if (lines.length > 0 && !sameJson(rows[0]?.line, known.at(-1))) return readLines(db, id);
  for (const row of rows) addLine(lines, row);
  return lines;
}

/** Some parts of some matches, in the order of `ids`. */
export async function readParts(db: Database, ids: string[], parts: readonly MatchPart[]): Promise<UncheckedMatch[]> {
  const tables = await Promise.all(parts.map((part) => db.rows(PART_TABLES[part]).bulkGet(ids)));
  return ids.map((id, at) => ({
    id,
    ...Object.fromEntries(parts.flatMap((part, table) => (tables[table]?.[at] ? [[part, tables[table][at]]] : []))),
  }));
}

/** Ids under which something is stored, among them all such ids of these matches. */
export async function readStoredIds(db: Database, matches: readonly UncheckedMatch[]): Promise<Set<unknown>> {
  const ids = matches.map(({ id }) => id);
  const idsIn = async (table: RowTable): Promise<unknown[]> =>
    ids.length > MOST_LOOKED_UP
      ? db.rows(table).toCollection().primaryKeys()
      : (await db.rows(table).bulkGet(ids)).map((row) => row?.id);
  return new Set((await Promise.all(Object.values(PART_TABLES).map(idsIn))).flat());
}

/** Everything that is stored under one id. */
export function readMatch(db: Database, id: string, knownLines?: readonly unknown[]): Promise<UncheckedMatch> {
  return db.transaction('r', MATCH_TABLES, async () => {
    const [[match = { id }], lines] = await Promise.all([
      readParts(db, [id], MATCH_PARTS),
      readLines(db, id, knownLines),
    ]);
    return match.record || lines.length > 0 ? { ...match, lines } : match;
  });
}

/** As `readMatch` for several, but quicker, and without lines that have lost their match. */
export function readWithLogs(db: Database, ids: string[]): Promise<UncheckedMatch[]> {
  return db.transaction('r', MATCH_TABLES, async () => {
    const withLog = async (match: UncheckedMatch) => ({ ...match, lines: await readLines(db, match.id) });
    return Promise.all((await readParts(db, ids, MATCH_PARTS)).map((match) => (match.record ? withLog(match) : match)));
  });
}

/** The results and edits of these nights' matches, and of any that count in their place. */
export function readNights(db: Database, nights: string[]): Promise<StoredMatch[]> {
  const read = async (ids: string[]) => (await readParts(db, ids, ['result', 'edits'])).map(validParts);
  return db.transaction('r', ['results', 'edits'], async () => {
    const keys = await Promise.all([
      db.rows('results').where('night').anyOf(nights).primaryKeys(),
      db.rows('edits').where('date.night').anyOf(nights).primaryKeys(),
    ]);
    const ids = new Set(keys.flat().map(String));
    const matches = await read([...ids]);
    const counted = new Set(
      matches.flatMap(({ edits }) => (edits?.twinOf && !ids.has(edits.twinOf) ? [edits.twinOf] : [])),
    );
    return [...matches, ...(await read([...counted]))];
  });
}
