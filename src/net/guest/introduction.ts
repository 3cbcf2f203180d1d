import { tidy } from '../../engine/text';
import { MAX_NAME_LENGTH } from '../../records/schemas';
import type { Group } from '../../storage/groups';
import type { Store } from '../../storage/store';
import { ownerOf } from '../owner';
import { LIMITS } from '../protocol/limits';
import { HOST_CLAIM, memberClaim, proofOfToken } from '../protocol/recognition';
import { isProvenMember, proveMembership } from '../sync/membership-proof';
import type { Guest, Introduction } from './guest';
import type { GuestSession } from './session';

/** A member who has not said who they are is let in as soon as they type their name. */
export function introduce(
  store: Store,
  pastTokens: readonly string[],
  session: GuestSession,
  connection: string,
): Introduction {
  const memberships = store.groups.rows.peek().flatMap((group) => {
    const name = session.name ?? tidy(ownerOf(store, group)?.name ?? '', MAX_NAME_LENGTH);
    const proof = name && proveMembership(group, session.room, memberClaim(connection, name));
    return proof ? [{ name, proof }] : [];
  });
  return {
    proofs: pastTokens.map((token) => proofOfToken(token, session.room)),
    memberships: memberships.slice(0, LIMITS.proofsInHello),
  };
}

/** The group of this phone's that the room's host is playing for, if there is one. */
export function groupOfRoom({ groups }: Store, guest: Guest): Group | undefined {
  const proof = guest.room.value?.groupProof;
  const { room } = guest.session.peek();
  return proof ? groups.rows.value.find((group) => isProvenMember(group, room, HOST_CLAIM, [proof])) : undefined;
}
