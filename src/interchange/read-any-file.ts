import type { Answers, ReadingContext } from './answers';
import { MAX_BYTES, tooLarge } from './limits';
import { type FileReading, labelled, readFile } from './read-file';
import { decodeText, kindOfBinary, opensAsPlaysXml } from './text-file';

/** As `readFile`, and also workbooks and BoardGameGeek's XML, whose libraries are loaded when one is met. */
export async function readAnyFile(bytes: Uint8Array, answers: Answers, context: ReadingContext): Promise<FileReading> {
  if (bytes.length > MAX_BYTES) return tooLarge();
  if (kindOfBinary(bytes) === 'office') {
    const { readWorkbook } = await import('./workbook/read');
    return readWorkbook(bytes, answers, context);
  }
  if (!opensAsPlaysXml(bytes)) return readFile(bytes, answers, context);
  const { readBgg } = await import('./bgg/read');
  return labelled('bgg', readBgg(decodeText(bytes), answers, context));
}
