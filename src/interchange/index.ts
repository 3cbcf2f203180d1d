import type { Problem, Result } from '../engine/result';
import { readBgStats } from './bgstats/read';
import { type Content, readContent } from './content';
import { readCsv } from './csv/read';
import type { DateOrder } from './dates';
import type { Plays } from './play';

export type { Play } from './play';

interface ReadOptions {
  /** Settles dates such as 03/04/2026 where the file itself cannot. */
  readonly dateOrder?: DateOrder;
}

/** Reads a spreadsheet of scores (CSV or TSV, long or wide) or a BG Stats export, whatever the file is called. */
export function readPlays(bytes: Uint8Array, options: ReadOptions = {}): Result<Plays, Problem> {
  const content = readContent(bytes);
  return content.ok ? playsIn(content.value, options) : content;
}

export function playsIn(content: Content, { dateOrder }: ReadOptions): Result<Plays, Problem> {
  return content.kind === 'json' ? readBgStats(content.json, dateOrder) : readCsv(content.text, dateOrder);
}
