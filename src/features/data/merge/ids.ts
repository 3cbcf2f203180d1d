import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const BGG = /^bgg-\d{1,15}$/;
/** Format 1 kept a second copy of a match as `<id>~<suffix>`. */
const OURS = /^[\da-f]{32}(~[\da-f]{8})?$/;

/** Two plays that BG Stats or BoardGameGeek tells apart are two, however alike. */
export function areToldApart(one: string, other: string): boolean {
  return [UUID, BGG].some((kind) => kind.test(one) && kind.test(other));
}

export function isOurId(id: string): boolean {
  return OURS.test(id);
}

/** Whether an id means the same in every file, as a row's "match 1" does not. */
export function isLastingId(id: string): boolean {
  return OURS.test(id) || BGG.test(id) || UUID.test(id.replace(/~[\da-f]{8}$/, ''));
}

/**
 * The id of a match or person that a file gives none. The same text always gives the same id, so a row is recognised
 * after a rename or a correction on the phone. If `isStored` knows the text's format 1 id, that id is used.
 */
export function contentId(text: string, isStored: (id: string) => boolean): string {
  const older = format1Id(text);
  return isStored(older) ? older : bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32);
}

/** Part of format 1, so it cannot change. It only finds stored records: no new record gets such an id. */
function format1Id(text: string): string {
  const lane = (factor: number): string => {
    let hash = factor;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), factor);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, '0');
  };
  return [0x85ebca6b, 0xc2b2ae35, 0x9e3779b1, 0x27d4eb2f].map(lane).join('');
}
