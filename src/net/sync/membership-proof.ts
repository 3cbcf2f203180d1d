import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Group } from '../../storage/groups';
import { deriveSecret } from './keys';

/**
 * Shows a room's host that a guest has a group's key, and shows anyone else nothing. It holds for this room and this
 * `claim` alone: the guest's connection id and name, say. Null for a group that is not shared.
 */
export function proveMembership({ id, key }: Group, room: string, claim: string): string | null {
  if (!key) return null;
  const proof = hmac(sha256, deriveSecret({ id, key }, 'room'), utf8ToBytes(JSON.stringify([room, claim])));
  return bytesToHex(proof.slice(0, 16));
}

/** Whether any of a guest's proofs, one for each of its groups, is for this group. */
export function isProvenMember(group: Group, room: string, claim: string, proofs: readonly string[]): boolean {
  const expected = proveMembership(group, room, claim);
  // Comparing hashes takes a time that says nothing of the right proof.
  const hashOf = (proof: string): string => bytesToHex(sha256(utf8ToBytes(proof)));
  return expected !== null && proofs.map(hashOf).includes(hashOf(expected));
}
