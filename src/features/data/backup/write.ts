import { ok, type Refusal, type Result, refuse } from '../../../engine/result';
import { BACKUP_MARK } from '../../../interchange/backup/format';
import { MAX_BYTES, MAX_MATCHES } from '../../../interchange/limits';
import type { UncheckedMatch, UncheckedRow } from '../../../records/unchecked';
import {
  readMatches,
  readSmallTables,
  recordsInMemory,
  type SmallTables,
  withUnsaved,
} from '../../../storage/everything';
import { readGroupRecords } from '../../../storage/group-exchange';
import type { Store } from '../../../storage/store';
import type { Progress } from '../long-jobs';

export interface WrittenBackup {
  /** More than one only where a single file would be past the limits. */
  readonly parts: readonly Blob[];
  readonly createdAt: number;
  /** Not counting those that have been deleted. */
  readonly matches: number;
  /** False if the database could not be read, so that it holds only what this page has in memory. */
  readonly whole: boolean;
}

interface Limits {
  readonly bytes: number;
  readonly matches: number;
}

const FILE_LIMITS: Limits = { bytes: MAX_BYTES, matches: MAX_MATCHES };

const LISTS = ['nights', 'packs', 'titles', 'groups', 'memos', 'matches'] as const;
/** Room for a part's field names and numbers. */
const FRAME_BYTES = 200;

type Part = Record<(typeof LISTS)[number], string[]> & { bytes: number };

/** Everything on this phone, with what is still waiting to be saved in place of what is stored. */
export async function writeBackup(
  store: Store,
  progress?: Progress,
  limits = FILE_LIMITS,
): Promise<Result<WrittenBackup, Refusal<'too-large'>>> {
  const createdAt = Date.now();
  const wasSaved = store.allSaved.peek();
  const inMemory = recordsInMemory(store);
  const unsaved = new Map(inMemory.matches.map((match) => [match.id, match]));
  const matches: string[] = [];
  const sizes: number[] = [];
  let deleted = 0;
  const add = (match: UncheckedMatch): void => {
    if (match.edits?.deleted) deleted++;
    const text = JSON.stringify(match);
    matches.push(text);
    sizes.push(sizeOf(text));
    unsaved.delete(match.id);
  };
  let tables: SmallTables = inMemory;
  let whole = true;
  try {
    tables = await readSmallTables(store);
    for await (const batch of readMatches(store, 'with-logs', progress))
      for (const match of batch) add(withUnsaved(match, unsaved.get(match.id)));
  } catch {
    whole = false;
  }
  for (const match of unsaved.values()) add(match);
  if (!wasSaved) tables = overlaid(tables, inMemory);

  const parts = inParts(tables, matches, sizes, createdAt, limits);
  return parts.ok ? ok({ parts: parts.value, createdAt, matches: matches.length - deleted, whole }) : parts;
}

/** One group's finished matches and the rows that they use, as a backup. */
export async function writeGroupFile(
  store: Store,
  group: string,
): Promise<Result<WrittenBackup, Refusal<'too-large'>>> {
  const createdAt = Date.now();
  const { matches, ...rows } = await readGroupRecords(store, group);
  const texts = matches.map((match) => JSON.stringify(match));
  const parts = inParts({ ...rows, memos: [] }, texts, texts.map(sizeOf), createdAt, FILE_LIMITS);
  const shown = matches.filter(({ result, edits }) => result && !edits?.deleted).length;
  return parts.ok ? ok({ parts: parts.value, createdAt, matches: shown, whole: true }) : parts;
}

/** `matches` are already JSON, and `sizes` are their sizes. */
function inParts(
  tables: SmallTables,
  matches: readonly string[],
  sizes: readonly number[],
  createdAt: number,
  limits: Limits,
): Result<Blob[], Refusal<'too-large'>> {
  const players = JSON.stringify(tables.players);
  const emptyPart = (): Part => ({
    nights: [],
    packs: [],
    titles: [],
    groups: [],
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
  return ok(blobs);
}

/** With the comma and line end that follow it. */
function sizeOf(text: string): number {
  return new TextEncoder().encode(text).length + 2;
}

function overlaid(stored: SmallTables, inMemory: SmallTables): SmallTables {
  const rows = (table: keyof SmallTables): UncheckedRow[] => [
    ...new Map([...stored[table], ...inMemory[table]].map((row) => [row.id, row])).values(),
  ];
  return { ...stored, players: rows('players'), nights: rows('nights'), packs: rows('packs'), memos: rows('memos') };
}
