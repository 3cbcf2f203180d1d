import { ok, type Refusal, type Result, refuse } from '../../../engine/result';
import { BACKUP_MARK, type MatchEntry, type Row, type SmallTables } from '../../../interchange/backup/format';
import { MAX_BYTES, MAX_MATCHES } from '../../../interchange/limits';
import { reconnect } from '../../../storage/database';
import { type StoredMatch, unsavedMatches } from '../../../storage/matches';
import { memos } from '../../../storage/memos';
import { namedNights } from '../../../storage/nights';
import { packs } from '../../../storage/packs';
import { roster } from '../../../storage/players';
import { allSaved } from '../../../storage/writer';
import type { Progress } from '../long-jobs';
import { storedMatches, storedSmallTables } from './stored';

export interface WrittenBackup {
  /** More than one only where a single file would be past the limits. */
  readonly parts: readonly Blob[];
  readonly createdAt: number;
  readonly matches: number;
  /** False if the database could not be read, so that it holds only what this page has in memory. */
  readonly whole: boolean;
}

interface Limits {
  readonly bytes: number;
  readonly matches: number;
}

const LISTS = ['nights', 'packs', 'memos', 'matches'] as const;
/** Room for a part's field names and numbers. */
const FRAME_BYTES = 200;

type Part = Record<(typeof LISTS)[number], string[]> & { bytes: number };

/** Everything on this phone, with what is still waiting to be saved in place of what is stored. */
export async function writeBackup(
  progress?: Progress,
  limits: Limits = { bytes: MAX_BYTES, matches: MAX_MATCHES },
): Promise<Result<WrittenBackup, Refusal<'too-large'>>> {
  const createdAt = Date.now();
  const unsaved = unsavedMatches.peek();
  const matches = [...unsaved.values()].map((match) => JSON.stringify(entryOf(match)));
  const sizes = matches.map(sizeOf);
  let tables: SmallTables = { players: [], nights: [], packs: [], memos: [] };
  let whole = true;
  try {
    await reconnect();
    tables = await storedSmallTables();
    for await (const batch of storedMatches('with-logs', progress)) {
      for (const text of batch.filter(({ id }) => !unsaved.has(id)).map((entry) => JSON.stringify(entry))) {
        matches.push(text);
        sizes.push(sizeOf(text));
      }
    }
  } catch {
    whole = false;
  }
  if (!whole || !allSaved.peek()) tables = withUnsaved(tables);

  const players = JSON.stringify(tables.players);
  const emptyPart = (): Part => ({
    nights: [],
    packs: [],
    memos: [],
    matches: [],
    bytes: FRAME_BYTES + sizeOf(players),
  });
  let part = emptyPart();
  const parts = [part];
  for (const list of LISTS) {
    const texts = list === 'matches' ? matches : tables[list].map((row) => JSON.stringify(row));
    for (const [index, text] of texts.entries()) {
      const size = (list === 'matches' && sizes[index]) || sizeOf(text);
      if (part.bytes + size > limits.bytes || part.matches.length === limits.matches) {
        part = emptyPart();
        parts.push(part);
      }
      part[list].push(text);
      part.bytes += size;
    }
  }
  if (parts.some(({ bytes }) => bytes > limits.bytes)) return refuse('too-large');
  const blobs = parts.map((lists, index) => {
    const head = JSON.stringify({ ...BACKUP_MARK, createdAt, part: index + 1, parts: parts.length }).slice(0, -1);
    const body = LISTS.map((list) => `,\n"${list}":[\n${lists[list].join(',\n')}]`);
    return new Blob([head, ',\n"players":', players, ...body, '}\n']);
  });
  return ok({ parts: blobs, createdAt, matches: matches.length, whole });
}

/** With the comma and line end that follow it. */
function sizeOf(text: string): number {
  return new TextEncoder().encode(text).length + 2;
}

function entryOf({ record, lines, bookmark, result, facts }: StoredMatch): MatchEntry {
  const { id, game } = record;
  return {
    id,
    record,
    lines: [...lines],
    ...(bookmark && { bookmark }),
    ...(result && { result, facts: { id, game, facts } }),
  };
}

function withUnsaved(stored: SmallTables): SmallTables {
  const overlay = (rows: readonly Row[], newer: readonly Row[]): Row[] => [
    ...new Map([...rows, ...newer].map((row) => [row.id, row])).values(),
  ];
  return {
    players: overlay(stored.players, roster.rows.peek()),
    nights: overlay(stored.nights, namedNights.rows.peek()),
    packs: overlay(stored.packs, packs.rows.peek()),
    memos: overlay(stored.memos, memos.rows.peek()),
  };
}
