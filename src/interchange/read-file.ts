import { ok, type Problem, type Result } from '../engine/result';
import { type Backup, isBackup, readBackup } from './backup/format';
import { readBgStats } from './bgstats/read';
import { readContent } from './content';
import { readCsv } from './csv/read';
import type { DateOrder } from './dates';
import type { Plays } from './play';

export type ReadFile = ({ readonly kind: 'backup' } & Backup) | ({ readonly kind: 'csv' | 'bgstats' } & Plays);

/** Any file that people may choose. It imports no game and no storage, so that the worker stays small. */
export function readFile(bytes: Uint8Array, dateOrder?: DateOrder): Result<ReadFile, Problem> {
  const read = readContent(bytes);
  if (!read.ok) return read;
  const content = read.value;
  if (content.kind === 'table') return labelled('csv', readCsv(content.text, dateOrder));
  return isBackup(content.json)
    ? labelled('backup', readBackup(content.json))
    : labelled('bgstats', readBgStats(content.json, dateOrder));
}

function labelled<const Kind, T>(kind: Kind, read: Result<T, Problem>): Result<{ kind: Kind } & T, Problem> {
  return read.ok ? ok({ kind, ...read.value }) : read;
}
