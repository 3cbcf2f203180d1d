import { ok, type Problem, problem, type Result } from '../engine/result';
import { ownGame } from '../records/own-games';
import type { DateOrder } from './dates';
import type { Plays } from './play';
import { readFile } from './read-file';
import { settled } from './winners';

export type { Play } from './play';

/**
 * Reads a spreadsheet of scores (CSV or TSV, long or wide) or a BG Stats export, whatever the file is called.
 * `dateOrder` settles dates such as 03/04/2026 where the file itself cannot.
 */
export function readPlays(bytes: Uint8Array, options: { readonly dateOrder?: DateOrder } = {}): Result<Plays, Problem> {
  const file = readFile(bytes, options.dateOrder);
  if (!file.ok) return file;
  if (file.value.kind === 'backup') return problem('backup', 'This is a Tableside backup. Restore it in Settings.');
  const { plays, warnings } = file.value;
  return ok({ plays: plays.map((play) => settled(play, ownGame(play.game)?.lowestWins ?? false)), warnings });
}
