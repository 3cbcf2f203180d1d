import type { Player } from '../records/schemas';
import type { Group } from '../storage/groups';
import type { Store } from '../storage/store';

/** Who this phone's owner is in a group, if they have said. */
export function ownerOf({ players }: Store, { owner }: Group): Player | undefined {
  const player = owner === undefined ? undefined : players.find(owner);
  return player?.deleted ? undefined : player;
}
