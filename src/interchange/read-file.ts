import { ok } from '../engine/result';
import { type Backup, isBackup, readBackup } from './backup/format';
import { readBgStats } from './bgstats/read';
import { readCsv } from './csv/read';
import type { DateOrder } from './dates';
import { MAX_BYTES, tooLarge } from './limits';
import type { Plays } from './play';
import { type FileResult, refuseFile } from './remarks';
import { opensAsJson, readTextFile } from './text-file';

export type ReadFile = ({ readonly kind: 'backup' } & Backup) | ({ readonly kind: 'csv' | 'bgstats' } & Plays);

/** Any file that people may choose. It imports no game and no storage, so that the worker stays small. */
export function readFile(bytes: Uint8Array, dateOrder?: DateOrder): FileResult<ReadFile> {
  if (bytes.length > MAX_BYTES) return tooLarge();
  const file = readTextFile(bytes);
  if (!file.ok) return refuseFile(`wrong-kind/${file.kind}`);
  const text = file.value;
  if (text.trim() === '') return refuseFile('empty');
  if (!opensAsJson(text)) return labelled('csv', readCsv(text, dateOrder));
  const json = parseJson(text);
  if (!json.ok) return json;
  return isBackup(json.value)
    ? labelled('backup', readBackup(json.value))
    : labelled('bgstats', readBgStats(json.value, dateOrder));
}

function parseJson(text: string): FileResult<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    const lacksClosingBracket = /^(\{.*(?<!\})|\[.*(?<!\]))$/s.test(text.trim());
    return refuseFile(lacksClosingBracket ? 'cut-off' : 'broken-json');
  }
}

function labelled<const Kind, T>(kind: Kind, read: FileResult<T>): FileResult<{ kind: Kind } & T> {
  return read.ok ? ok({ kind, ...read.value }) : read;
}
