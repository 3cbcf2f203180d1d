import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** 128 bits of the text's SHA-256, in hex. */
export function digest128(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).slice(0, 16));
}

/**
 * Shows the host who issued a token that this phone holds it. Any other host learns nothing, and cannot pass the proof
 * on, as it is good for one room only.
 */
export function proofOfToken(token: string, room: string): string {
  return digest128(`${room} ${token}`);
}

/** What a member's proof is bound to, so that a phone which has seen it can use it for nothing. */
export function memberClaim(connection: string, name: string): string {
  return JSON.stringify([connection, name]);
}

/** What the host's own proof of membership is bound to. */
export const HOST_CLAIM = 'host';
