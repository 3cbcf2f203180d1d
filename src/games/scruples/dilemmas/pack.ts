import { ALLOWED, ok, type Result } from '../../../engine/result';
import { nameKey, tidy } from '../../../engine/text';
import { type NotPlainText, opensAsJson, readTextFile } from '../../../interchange/text-file';
import { PACK_LIMITS, type PackCause, type PackRefusal, refusePack } from './pack-refusals';

/** A spreadsheet's headings are looked for in this many lines and columns at the start of a file. */
const OPENING_LINES = 100;
const MOST_COLUMNS = 500;
export const QUESTION_MARK = /[?？؟]/;
const NOT_TEXT = /[^\P{Cc}\t\v\f]|\uFFFD/u;
/** Zero-width spaces come with pasted text, and old Windows tools end a file with Ctrl-Z. */
const INVISIBLE = /\u200B|\cZ$/g;
/** A dash needs a space or a letter after it, so that "-5 degrees" stays whole. Word's own bullet is U+F0B7. */
const BULLET = /^(?:[•◦▪‣●·\uF0B7]|[-–—](?=[\s\p{L}“"])|[*+](?=\s))/u;
/** Likewise "1.5 million" and "3 friends" are not numbered lines. */
const NUMBER = /^\(?(\d{1,4})(?:\.\)|[.)])(?=[\s\p{L}“"]|$)/u;
const SPREADSHEET_CELL = /^"(?=.*(?:[,;]|""))((?:[^"]|"")*)"$/;
const HAS_CONTENT = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

const CAUSE_OF_KIND: Record<Exclude<NotPlainText['kind'], 'binary'>, PackCause> = {
  office: 'document-or-zip',
  archive: 'document-or-zip',
  pdf: 'pdf',
  'rich-text': 'rich-text',
  picture: 'picture',
  'web-page': 'markup',
};

export function checkPackSize(bytes: number): Result<void, PackRefusal> {
  if (bytes <= PACK_LIMITS.megabytes * 2 ** 20) return ALLOWED;
  return refusePack('file-too-big');
}

/** Reads a text file with one dilemma a line. Blank lines, list marks and repeats are dropped. */
export function readPackFile(bytes: Uint8Array): Result<string[], PackRefusal> {
  const size = checkPackSize(bytes.length);
  if (!size.ok) return size;
  const file = readTextFile(bytes);
  if (!file.ok)
    return file.kind === 'binary' ? refusePack('line-not-text', { line: 1 }) : refusePack(CAUSE_OF_KIND[file.kind]);
  if (opensAsJson(file.value)) return refusePack('json');
  const headings = file.value.split('\n', OPENING_LINES).findIndex(isHeadingsOfScores);
  return headings < 0 ? readDilemmas(file.value) : refusePack('scores', { line: headings + 1 });
}

/** A spreadsheet of scores has the columns "date" and "game". A question or an item of a list may only mention them. */
function isHeadingsOfScores(line: string): boolean {
  const isWrittenQuestion = QUESTION_MARK.test(line) && /[,;][^\S\t]/.test(line);
  if (isWrittenQuestion || BULLET.test(line)) return false;
  const cells = line.split(/[,;\t]/, MOST_COLUMNS).map((cell) => nameKey(cell.replaceAll('"', '')));
  return cells.includes('date') && cells.includes('game');
}

/** As `readPackFile`, for text that was typed or pasted. */
export function readDilemmas(text: string): Result<string[], PackRefusal> {
  const dilemmas = new Map<string, string>();
  let numbered = false;
  let lines = 0;
  for (const [number, written] of linesOf(text)) {
    lines += 1;
    if (lines > PACK_LIMITS.lines) return refusePack('too-many-lines');
    if (NOT_TEXT.test(written)) return refusePack('line-not-text', { line: number });
    // A line this long is refused anyway, and tidying megabytes would take seconds.
    const line = written.length > PACK_LIMITS.characters * 20 ? written : unquoted(tidy(written));
    const dilemma = withoutMark(line, numbered);
    numbered = NUMBER.test(line);
    if (isTooLong(dilemma)) {
      const start = [...dilemma.slice(0, 60)].slice(0, 30).join('');
      return refusePack('line-too-long', { line: number, start });
    }
    const key = nameKey(dilemma);
    if (!HAS_CONTENT.test(dilemma) || dilemmas.has(key)) continue;
    if (dilemmas.size === PACK_LIMITS.dilemmas) return refusePack('too-many-dilemmas', { line: number });
    dilemmas.set(key, dilemma);
  }
  return dilemmas.size > 0 ? ok([...dilemmas.values()]) : refusePack('no-dilemmas');
}

/** One dilemma a line. Those that could be read back as something else are written as items of a list. */
export function writePack(dilemmas: readonly string[]): string {
  const isPlain = (dilemma: string): boolean => /^[\p{L}“‘]/u.test(dilemma) && !isHeadingsOfScores(dilemma);
  return dilemmas.map((dilemma) => (isPlain(dilemma) ? `${dilemma}\n` : `- ${dilemma}\n`)).join('');
}

/** The lines that are not blank, each with its number, one at a time so that a refusal comes early. */
function* linesOf(text: string): Generator<readonly [number, string]> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const lineEnd = text.indexOf('\n', start);
    const end = lineEnd < 0 ? text.length : lineEnd;
    const line = end > start && text.slice(start, end).replace(INVISIBLE, '').trim();
    if (line) yield [number, line];
    start = end + 1;
  }
}

/** A spreadsheet that saves a column as CSV puts quotes round each cell with a comma or a quote in it. */
function unquoted(line: string): string {
  return SPREADSHEET_CELL.exec(line)?.[1]?.replaceAll('""', '"').trim() ?? line;
}

/** "1999. You are at a party" opens with a year, unless it continues a numbered list. */
function withoutMark(line: string, afterNumbered: boolean): string {
  const number = NUMBER.exec(line);
  if (!number) return line.replace(BULLET, '').trimStart();
  return Number(number[1]) < 1000 || afterNumbered ? line.slice(number[0].length).trimStart() : line;
}

function isTooLong(dilemma: string): boolean {
  return [...dilemma.slice(0, PACK_LIMITS.characters * 2 + 2)].length > PACK_LIMITS.characters;
}
