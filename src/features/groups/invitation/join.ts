import { appAddress } from '../../../net/relay-address';
import type { ShownResult } from '../../../records/history';
import type { Player } from '../../../records/schemas';
import { writeRecords } from '../../../storage/everything';
import { joinGroup } from '../../../storage/group-edits';
import { readSharableRows } from '../../../storage/group-exchange';
import { readGroupHistories } from '../../../storage/group-previews';
import type { Group } from '../../../storage/groups';
import type { Store } from '../../../storage/store';
import { relayAt } from '../addresses';
import { countInCommon } from '../people/who-is-who';
import type { InvitationLink } from './link';

/** A history of this phone's that could become part of the group's. */
export interface OwnHistory {
  readonly group: Group;
  readonly results: readonly ShownResult[];
  /** How many of the group's players are in it. */
  readonly inCommon: number;
}

/** What this phone has that bears on an invitation. */
export interface JoinSituation {
  /** Every row, aliases too. */
  readonly players: readonly Player[];
  /** The group as this phone has it already: as a member, or from a file or an earlier membership. */
  readonly known: Group | undefined;
  readonly knownResults: readonly ShownResult[];
  /** Of the histories that are shared with nobody, the one that has most players in common with the group. */
  readonly own: OwnHistory | undefined;
  /** A group with no name, key or result, which joining takes the place of. */
  readonly blank: Group | undefined;
}

export async function readJoinSituation(store: Store, invitation: InvitationLink): Promise<JoinSituation> {
  const histories = await readGroupHistories(store);
  const { players = [] } = await readSharableRows(store);
  const groups = store.groups.rows.peek();
  const unshared = groups.filter(({ id, key }) => !key && id !== invitation.id);
  const [own] = unshared
    .flatMap((group) => {
      const results = histories.get(group.id);
      return results ? [{ group, results, inCommon: countInCommon(players, invitation.players, results) }] : [];
    })
    .sort((one, other) => other.inCommon - one.inCommon);
  return {
    players,
    known: groups.find(({ id }) => id === invitation.id),
    knownResults: histories.get(invitation.id) ?? [],
    own,
    blank: unshared.find(({ id, name }) => !name && !histories.has(id)),
  };
}

/** Where this phone would sync. A page from a Tableside server may connect to that server alone, by whatever name. */
export async function relayFor({ relay }: InvitationLink): Promise<string | null> {
  return (await relayAt(appAddress()))?.url ?? relay;
}

/** Who is who is settled first, as sync begins the moment that the phone has the key. */
export async function acceptInvitation(
  store: Store,
  invitation: InvitationLink,
  answered: readonly Player[],
  bring: Group | undefined,
): Promise<void> {
  await store.flush();
  await writeRecords(store, { players: [...invitation.players, ...answered] });
  await joinGroup(store, invitation, bring?.id);
}
