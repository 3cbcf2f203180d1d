import { ok, type Problem, problem, type Refused, type Result } from '../engine/result';
import { decodeText } from '../engine/text';
import { MAX_BYTES, tooLarge } from './limits';

export type Content =
  { readonly kind: 'json'; readonly json: unknown } | { readonly kind: 'table'; readonly text: string };

const SAVE_AS_CSV = 'In your spreadsheet program, save or export the sheet as CSV, and choose that file.';
const PICTURE = 'This is a picture. Tableside reads backups, CSV files and BG Stats exports.';

/** Files that people pick by mistake, by their first bytes. */
const SIGNATURES: readonly (readonly [start: string, message: string])[] = [
  ['PK\x03\x04', `This is an Excel, Numbers or OpenDocument workbook, or a zip archive. ${SAVE_AS_CSV}`],
  ['\xd0\xcf\x11\xe0', `This is an Excel workbook or another Office file. ${SAVE_AS_CSV}`],
  ['%PDF-', `This is a PDF document. ${SAVE_AS_CSV}`],
  ['{\\rtf', 'This is a rich text document. Save it as plain text, and choose that file.'],
  ['\x1f\x8b', 'This is a compressed archive. Unpack it, and choose the file inside.'],
  ['\x89PNG', PICTURE],
  ['\xff\xd8\xff', PICTURE],
];

/** Tells from the bytes alone whether a file is JSON or a table of text. */
export function readContent(bytes: Uint8Array): Result<Content, Problem> {
  if (bytes.length > MAX_BYTES) return tooLarge();
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) return problem('wrong-kind', known[1]);

  const text = withoutCodeFence(decodeText(bytes));
  const opening = text.trimStart().slice(0, 1000);
  if (opening === '') return problem('empty', 'The file is empty.');
  if (isBinary(opening)) {
    return problem('wrong-kind', 'This is not a text file that Tableside can read. Save it as UTF-8 CSV or JSON.');
  }
  if (/^<(!doctype|html|\?xml)/i.test(opening))
    return problem('wrong-kind', `This is a web page or XML. ${SAVE_AS_CSV}`);
  return /^(\/\/.*\s*)?(\{\s*(["'}]|$)|\[\s*[{[\]"])/.test(opening) ? readJson(text) : ok({ kind: 'table', text });
}

function isBinary(opening: string): boolean {
  return (opening.match(/(?!\s)\p{Cc}/gu)?.length ?? 0) > opening.length / 16;
}

/** Text copied from a chat comes between lines of backticks. The line numbers stay as they were. */
function withoutCodeFence(text: string): string {
  return text.startsWith('```') ? text.replace(/^```\w*$/gm, '') : text;
}

function readJson(text: string): Result<Content, Problem> {
  try {
    return ok({ kind: 'json', json: JSON.parse(text) });
  } catch (error) {
    return isCutOff(text)
      ? problem('cut-off', 'The file is cut off: it stops before its end. Export or send it again.')
      : brokenJson(text, String(error));
  }
}

function isCutOff(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > 0;
}

/** Each browser words the error in its own way, and some give no place. */
function brokenJson(text: string, error: string): Refused<Problem> {
  const position = /position (\d+)/.exec(error)?.[1];
  const line = position ? text.slice(0, Number(position)).split('\n').length : /line (\d+)/.exec(error)?.[1];
  const where = line ? ` on line ${line}` : '';
  return problem('broken-json', `The file is not valid JSON${where}, so it was edited or damaged. Export it again.`);
}
