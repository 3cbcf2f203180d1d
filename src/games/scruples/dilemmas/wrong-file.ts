import { type Problem, problem, type Refused } from '../../../engine/result';

const AS_TEXT = 'Save it as plain text (.txt), with one dilemma a line.';

/** How other kinds of file begin, once decoded as text. */
const OPENINGS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, `This is a PDF. ${AS_TEXT}`],
  [/^\{\\rtf/, `This is a rich-text document. ${AS_TEXT}`],
  [/^(PK\p{Cc}\p{Cc}|ÐÏ\p{Cc}à)/u, `This is a word-processor document, a spreadsheet or a zip file. ${AS_TEXT}`],
  [/^(‰PNG|ÿØÿ|GIF8[79]a)/, 'This is a picture. A pack is plain text, with one dilemma a line.'],
  [/^<(!doctype|\?xml|html|svg)\b/i, `This is a web page or XML. ${AS_TEXT}`],
  [
    /^(\{\s*("[^"\n]*"\s*:|\})|\[\s*(\{|"[^\n]*"\s*[,\]]|\]\s*$))/,
    'This is a JSON file, such as a backup or a BG Stats export. A pack is plain text, with one dilemma a line.',
  ],
];

function isScoreHeader(line: string): boolean {
  const cells = line.split(/[,;\t]/).map((cell) => cell.replaceAll('"', '').trim().toLowerCase());
  return cells.includes('date') && cells.includes('game');
}

/** Recognises, from its first few thousand characters, a file that is something other than a pack. */
export function wrongFile(opening: string): Refused<Problem> | null {
  const known = OPENINGS.find(([pattern]) => pattern.test(opening.trimStart()));
  if (known) return problem('wrong-file', known[1]);
  const header = opening.split('\n').findIndex(isScoreHeader);
  if (header < 0) return null;
  return problem(
    'wrong-file',
    `This is a spreadsheet of scores: line ${header + 1} has the headings “date” and “game”. A pack has one dilemma a line.`,
  );
}
