import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';
import { filetypename } from 'magic-bytes.js';
import { ok, type Refusal, type Result } from '../engine/result';

/** What people pick by mistake, with the names that `magic-bytes.js` gives them. `office` includes any zip archive. */
const MISTAKES = [
  ['office', /^(zip|doc)$/],
  ['pdf', /^pdf$/],
  ['rich-text', /^rtf$/],
  ['archive', /^gz$/],
  ['picture', /^(png|jpg|gif|webp|heif)$/],
] as const;

export interface NotPlainText extends Refusal<'wrong-kind'> {
  readonly kind: (typeof MISTAKES)[number][0] | 'web-page' | 'binary';
}

/** So much of a file tells its kind. */
export const OPENING_LENGTH = 1000;

/** The text of a file in UTF-8, UTF-16 with a byte-order mark or Windows-1252, with `\n` for every line end. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252').replace(/\r\n?/g, '\n');
}

/** What the first bytes say that a file is, if not text. */
export function kindOfBinary(bytes: Uint8Array): (typeof MISTAKES)[number][0] | undefined {
  const types = filetypename(bytes);
  return MISTAKES.find(([, names]) => types.some((type) => names.test(type)))?.[0];
}

/** `decodeText`, for a file that is plain text. */
export function readTextFile(bytes: Uint8Array): Result<string, NotPlainText> {
  const mistake = kindOfBinary(bytes);
  if (mistake) return notPlainText(mistake);
  const text = decodeText(bytes);
  const opening = text.trimStart().slice(0, OPENING_LENGTH);
  // Pasted text can have a few control characters.
  if ((opening.match(/(?!\s)\p{Cc}/gu)?.length ?? 0) > opening.length / 16) return notPlainText('binary');
  return /^<(!doctype|html|svg|\?xml)/i.test(opening) ? notPlainText('web-page') : ok(text);
}

/** Whether JSON opens on the first or second line. `[Game nights]` and `[ ] Would you…` are not JSON. */
export function opensAsJson(text: string): boolean {
  return /^(.*\n)?(\{\s*(["'}]|$)|\[\s*([{["]|\]?$))/.test(text.trim().slice(0, OPENING_LENGTH));
}

/** Whether it is a page of plays from BoardGameGeek. A browser may have saved a line of its own above that. */
export function opensAsPlaysXml(bytes: Uint8Array): boolean {
  return /(^|>)\s*<plays[\s>/]/m.test(decodeText(bytes.subarray(0, OPENING_LENGTH)));
}

function notPlainText(kind: NotPlainText['kind']): Result<never, NotPlainText> {
  return { ok: false, reason: 'wrong-kind', kind };
}
