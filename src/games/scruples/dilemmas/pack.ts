import { ALLOWED, ok, type Problem, problem, type Result } from '../../../engine/result';
import { decodeText, nameKey, tidy } from '../../../engine/text';
import { wrongFile } from './wrong-file';

export const PACK_LIMITS = { megabytes: 100, dilemmas: 5000, characters: 500 } as const;

/** Repeats do not count towards a pack's size, so without this a huge file of them would be read to its end. */
const MOST_LINES = 50_000;
const OPENING_LENGTH = 4096;
const NOT_TEXT = /[^\P{Cc}\t\v\f]|\uFFFD/u;
/** Zero-width spaces come with pasted text, and old Windows tools end a file with Ctrl-Z. */
const INVISIBLE = /\u200B|\cZ$/g;
/** A dash needs a space or a letter after it, so that "-5 degrees" stays whole. Word's own bullet is U+F0B7. */
const BULLET = /^(?:[•◦▪‣●·\uF0B7]|[-–—](?=[\s\p{L}“"])|[*+](?=\s))/u;
/** Likewise "1.5 million" and "3 friends" are not numbered lines. */
const NUMBER = /^\(?(\d{1,4})(?:\.\)|[.)])(?=[\s\p{L}“"]|$)/u;
const SPREADSHEET_CELL = /^"(?=.*(?:[,;]|""))((?:[^"]|"")*)"$/;
const SAYS_SOMETHING = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

const count = (number: number): string => number.toLocaleString('en-GB');

export function checkPackSize(bytes: number): Result<void, Problem> {
  if (bytes <= PACK_LIMITS.megabytes * 2 ** 20) return ALLOWED;
  return problem('too-big', `This file is larger than the limit of ${PACK_LIMITS.megabytes} MB.`);
}

/** Reads a text file with one dilemma a line. Blank lines, list marks and repeats are dropped. */
export function readPack(bytes: Uint8Array): Result<string[], Problem> {
  const size = checkPackSize(bytes.length);
  if (!size.ok) return size;
  const text = decodeText(bytes);
  return wrongFile(text.slice(0, OPENING_LENGTH)) ?? readDilemmas(text);
}

/** As `readPack`, for text that was typed or pasted. */
export function readDilemmas(text: string): Result<string[], Problem> {
  const dilemmas = new Map<string, string>();
  let numbered = false;
  let lines = 0;
  for (const [number, written] of linesOf(text)) {
    lines += 1;
    if (lines > MOST_LINES) {
      return problem('too-many', `It has more than ${count(MOST_LINES)} lines of text, the limit even with repeats.`);
    }
    if (NOT_TEXT.test(written)) {
      return problem('not-text', `Line ${count(number)} is not readable text. Save the pack as plain text (UTF-8).`);
    }
    // No amount of tidying saves a line this long, and tidying megabytes would take seconds.
    const line = written.length > PACK_LIMITS.characters * 20 ? written : unquoted(tidy(written));
    const dilemma = withoutMark(line, numbered);
    numbered = NUMBER.test(line);
    if (isTooLong(dilemma)) {
      const start = [...dilemma.slice(0, 60)].slice(0, 30).join('');
      return problem(
        'too-long',
        `Line ${count(number)} (“${start}…”) is longer than the limit of ${PACK_LIMITS.characters} characters. Put each dilemma on a line of its own.`,
      );
    }
    const key = nameKey(dilemma);
    if (!SAYS_SOMETHING.test(dilemma) || dilemmas.has(key)) continue;
    if (dilemmas.size === PACK_LIMITS.dilemmas) {
      return problem(
        'too-many',
        `A pack holds up to ${count(PACK_LIMITS.dilemmas)} dilemmas, and line ${count(number)} is one more. Split it in two.`,
      );
    }
    dilemmas.set(key, dilemma);
  }
  return dilemmas.size > 0 ? ok([...dilemmas.values()]) : problem('empty', 'There are no dilemmas in it.');
}

/** A dilemma whose own beginning might be taken for a list mark is put behind a real one. */
export function writePack(dilemmas: readonly string[]): string {
  return dilemmas.map((dilemma) => (/^[\p{L}“‘]/u.test(dilemma) ? `${dilemma}\n` : `- ${dilemma}\n`)).join('');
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
