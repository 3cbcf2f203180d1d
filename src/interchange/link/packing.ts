import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import { ok, type Refusal, type Result, refuse } from '../../engine/result';
import { fromColumns, TooLarge, toColumns } from './columns';
import { DICTIONARY } from './dictionary';
import { textAfter } from './pasted';

const VERSION = 1;

/** Of a link's body. */
const MAX_CHARACTERS = 60_000;
const MAX_UNPACKED_BYTES = 1_000_000;

const CHECK_DIGITS = 8;

export type LinkFault = 'no-link' | 'cut-off' | 'damaged' | 'too-large' | 'newer';

export type LinkResult<T> = Result<T, Refusal<LinkFault>>;

function checkOf(encoded: string): string {
  return bytesToHex(sha256(utf8ToBytes(encoded))).slice(0, CHECK_DIGITS);
}

/**
 * JSON in a route: `<page>/<version>/<length of the body>/<body>`. The length tells a link that was cut off from one
 * that was changed, and where the text after it begins. The check comes last, as chat apps drop a final `-` or `_`.
 */
export function packLink(page: string, json: unknown): Result<string, Refusal<'too-large'>> {
  const bytes = utf8ToBytes(JSON.stringify(toColumns(json)));
  const encoded = base64urlnopad.encode(deflateSync(bytes, { level: 9, dictionary: utf8ToBytes(DICTIONARY) }));
  const body = encoded + checkOf(encoded);
  const route = routeOf(page, body);
  // Reading it back applies the reader's limits.
  return unpackLink(page, route).ok ? ok(route) : refuse('too-large');
}

function routeOf(page: string, body: string): string {
  return `${page}/${VERSION}/${body.length}/${body}`;
}

function bodyAtStartOf(text: string): LinkResult<string> {
  const [, version, length, rest = ''] = /^\/(\d+)(?:\/(\d+)(?:\/([\w-]*))?)?/.exec(text) ?? [];
  if (Number(version) > VERSION) return refuse('newer');
  if (Number(length) > MAX_CHARACTERS) return refuse('too-large');
  if (!length || rest.length < Number(length)) return refuse('cut-off');
  const body = rest.slice(0, Number(length));
  const encoded = body.slice(0, -CHECK_DIGITS);
  return Number(version) === VERSION && body === encoded + checkOf(encoded) ? ok(body) : refuse('damaged');
}

/** A link may be in the text twice, as where a chat app shows it shortened above the whole one. */
function findBody(page: string, text: string): LinkResult<string> {
  const found = textAfter(page, text).map(bodyAtStartOf);
  return found.find((body) => body.ok) ?? found.at(-1) ?? refuse('no-link');
}

/** The route of the first whole link to this page in some pasted text. */
export function findLink(page: string, text: string): LinkResult<string> {
  const body = findBody(page, text);
  return body.ok ? ok(routeOf(page, body.value)) : body;
}

/** What `packLink` was given, from any text that holds its link. */
export function unpackLink(page: string, text: string): LinkResult<unknown> {
  const body = findBody(page, text);
  if (!body.ok) return body;
  try {
    const packed = base64urlnopad.decode(body.value.slice(0, -CHECK_DIGITS));
    // Given a buffer, fflate fills it and no more.
    const bytes = inflateSync(packed, {
      out: new Uint8Array(MAX_UNPACKED_BYTES + 1),
      dictionary: utf8ToBytes(DICTIONARY),
    });
    if (bytes.length > MAX_UNPACKED_BYTES) return refuse('too-large');
    return ok(fromColumns(JSON.parse(new TextDecoder().decode(bytes)), MAX_UNPACKED_BYTES));
  } catch (error) {
    return refuse(error instanceof TooLarge ? 'too-large' : 'damaged');
  }
}
