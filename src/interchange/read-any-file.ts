import { ok } from '../engine/result';
import type { Answers, ReadingContext } from './answers';
import { playsOfBackup } from './backup/plays';
import { completed } from './complete-play';
import { MAX_BYTES, tooLarge } from './limits';
import type { Play } from './play';
import { type FileReading, labelled, type ReadFile, readFile } from './read-file';
import type { Remark } from './remarks';
import { decodeText, kindOfBinary, opensAsPlaysXml } from './text-file';

/** As `readFile`, and also workbooks and BoardGameGeek's XML, whose libraries are loaded when one is met. */
async function readAnyFile(bytes: Uint8Array, answers: Answers, context: ReadingContext): Promise<FileReading> {
  if (bytes.length > MAX_BYTES) return tooLarge();
  if (kindOfBinary(bytes) === 'office') {
    const { readWorkbook } = await import('./workbook/read');
    return readWorkbook(bytes, answers, context);
  }
  if (!opensAsPlaysXml(bytes)) return readFile(bytes, answers, context);
  const { readBgg } = await import('./bgg/read');
  return labelled('bgg', readBgg(decodeText(bytes), answers, context));
}

/** `readPlaysFile` without its English sentences. The app words each code itself, in the reader's language. */
export async function readAnyPlays(
  bytes: Uint8Array,
  answers: Answers,
  context: ReadingContext,
): Promise<FileReading<{ plays: Play[]; warnings: Remark[] } & ReadFile>> {
  const file = await readAnyFile(bytes, answers, { now: Date.now(), ...context });
  if (!file.ok) return file;
  const { plays, warnings } = file.value.kind === 'backup' ? playsOfBackup(file.value) : file.value;
  return ok({ ...file.value, plays: plays.map(completed), warnings: [...warnings] });
}
