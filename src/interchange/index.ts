import { ok, type Problem, problem, type Result } from '../engine/result';
import { ownGame } from '../records/own-games';
import type { DateOrder } from './dates';
import { english } from './messages/english';
import type { Play } from './play';
import { readFile } from './read-file';
import { type RefusedFile, refuseFile, wordRemark } from './remarks';
import { settled } from './winners';

export type { Play } from './play';

/**
 * Reads a spreadsheet of scores (CSV or TSV, long or wide) or a BG Stats export, whatever the file is called.
 * `dateOrder` settles dates such as 03/04/2026 where the file itself cannot.
 */
export function readPlays(
  bytes: Uint8Array,
  options: { readonly dateOrder?: DateOrder } = {},
): Result<{ plays: Play[]; warnings: string[] }, Problem> {
  const file = readFile(bytes, options.dateOrder);
  if (!file.ok) return inEnglish(file);
  if (file.value.kind === 'backup') return inEnglish(refuseFile('backup'));
  const { plays, warnings } = file.value;
  return ok({
    plays: plays.map((play) => settled(play, ownGame(play.game)?.lowestWins ?? false)),
    warnings: warnings.map((warning) => wordRemark(warning, english())),
  });
}

function inEnglish(refusal: RefusedFile): Result<never, Problem> {
  return problem(refusal.reason, wordRemark(refusal, english()));
}
