import { ok, type Problem, problem, type Result } from '../engine/result';
import type { Answers, ReadingContext } from './answers';
import { completed } from './complete-play';
import type { DateOrder } from './dates';
import { english } from './messages/english';
import type { Play } from './play';
import { readAnyPlays } from './read-any-file';
import { type Questions, type ReadFile, readFile } from './read-file';
import { type FileRefusal, type RefusedFile, type Remark, refuseFile, wordRemark } from './remarks';

export type { Answers, Role } from './answers';
export type { Play } from './play';

/** A code and its values, for a screen to word, and the same as an English sentence. */
type Worded<T extends Remark> = T & { readonly message: string };

/**
 * Reads any file that people bring, whatever it is called: a table as CSV, TSV or `.xlsx`, BoardGameGeek's plays, a BG
 * Stats export or a backup. A bad cell or row is left out with a warning. Where an answer is missing, the refusal's
 * `needs` names it. For a table, `table` says what each column was taken for, also in a refusal.
 */
export async function readPlaysFile(
  bytes: Uint8Array,
  answers: Answers = {},
  context: ReadingContext = {},
): Promise<Result<{ plays: Play[]; warnings: Worded<Remark>[] } & ReadFile, Worded<FileRefusal> & Questions>> {
  const file = await readAnyPlays(bytes, answers, context);
  return file.ok ? ok({ ...file.value, warnings: file.value.warnings.map(worded) }) : worded(file);
}

/**
 * Reads a table as CSV or TSV, or a BG Stats export, with nobody to ask. So it refuses a file at its first bad cell.
 * `dateOrder` settles dates such as 03/04/2026 where the file itself cannot.
 */
export function readPlays(
  bytes: Uint8Array,
  { dateOrder }: { readonly dateOrder?: DateOrder } = {},
): Result<{ plays: Play[]; warnings: string[] }, Problem> {
  const file = readFile(bytes, { dateOrder });
  if (!file.ok) return inEnglish(file);
  if (file.value.kind === 'backup') return inEnglish(refuseFile('backup'));
  const { plays, warnings, firstFault } = file.value;
  if (firstFault) return inEnglish(firstFault);
  return ok({ plays: plays.map(completed), warnings: warnings.map((warning) => worded(warning).message) });
}

function worded<T extends Remark>(remark: T): Worded<T> {
  return { ...remark, message: wordRemark(remark, english()) };
}

function inEnglish(refusal: RefusedFile): Result<never, Problem> {
  return problem(refusal.reason, worded(refusal).message);
}
