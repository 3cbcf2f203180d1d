import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export interface GroupKey {
  readonly id: string;
  readonly key: string;
}

/** One secret for each use, by HKDF (RFC 5869). None reveals the group's key, its id or another use's secret. */
export function deriveSecret({ id, key }: GroupKey, use: 'channel' | 'messages' | 'room'): Uint8Array {
  return hkdf(sha256, utf8ToBytes(key), utf8ToBytes(id), utf8ToBytes(`tableside/${use}`), 32);
}

/** The name by which members find each other at a relay. It changes with the key. */
export function channelOf(group: GroupKey): string {
  return bytesToHex(deriveSecret(group, 'channel').slice(0, 16));
}
