import { ok, type Result } from '../engine/result';
import type { Answers, ReadingContext } from './answers';
import { type Backup, isBackup, readBackup } from './backup/format';
import { readBgStats } from './bgstats/read';
import { csvGrid } from './csv/grid';
import { MAX_BYTES, MAX_MATCHES, tooLarge, tooManyMatches } from './limits';
import type { Plays } from './play';
import { type FileRefusal, type FileResult, refuseFile } from './remarks';
import type { TableOutline } from './table/outline';
import { readTable } from './table/read';
import { opensAsJson, readTextFile } from './text-file';

/** What people can be asked about, whether or not the file could be read. */
export interface Questions {
  readonly table?: TableOutline;
  /** Of a workbook: the names of the sheets that hold anything, and the one that was read. */
  readonly sheets?: readonly string[];
  readonly sheet?: string;
}

export type ReadPlays = { readonly kind: 'table' | 'bgstats' | 'bgg' } & Plays & Questions;

export type ReadFile = ({ readonly kind: 'backup' } & Backup) | ReadPlays;

export type FileReading<T = ReadFile> = Result<T, FileRefusal & Questions>;

/** The kinds of file that need no library loaded: CSV, TSV, BG Stats exports and backups. */
export function readFile(bytes: Uint8Array, answers: Answers = {}, context: ReadingContext = {}): FileReading {
  if (bytes.length > MAX_BYTES) return tooLarge();
  const file = readTextFile(bytes);
  if (!file.ok) return refuseFile(`wrong-kind/${file.kind}`);
  const text = file.value;
  if (text.trim() === '') return refuseFile('empty');
  if (!opensAsJson(text)) return readTable(csvGrid(text), answers, context);
  if (hasTooManyPlays(text)) return tooManyMatches();
  const json = parseJson(text);
  if (!json.ok) return json;
  return isBackup(json.value)
    ? labelled('backup', readBackup(json.value))
    : labelled('bgstats', readBgStats(json.value, answers, context));
}

/** JSON is parsed whole, so the plays of a BG Stats export are counted first, by a field that each has once. */
function hasTooManyPlays(json: string): boolean {
  let count = 0;
  for (const _ of json.matchAll(/"playDate"\s*:/g)) if (++count > MAX_MATCHES) return true;
  return false;
}

function parseJson(text: string): FileResult<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    const lacksClosingBracket = /^(\{.*(?<!\})|\[.*(?<!\]))$/s.test(text.trim());
    return refuseFile(lacksClosingBracket ? 'cut-off' : 'broken-json');
  }
}

export function labelled<const Kind, T>(kind: Kind, read: FileResult<T>): FileResult<{ kind: Kind } & T> {
  return read.ok ? ok({ kind, ...read.value }) : read;
}
