import { groupTag, recordsFor, type SentNight } from '../../../interchange/link/night';
import { isInGroup } from '../../../records/groups';
import type { ShownResult } from '../../../records/history';
import type { Records } from '../../../records/merge';
import type { Player } from '../../../records/schemas';
import { createGroup, ensureGroup, switchGroup } from '../../../storage/group-edits';
import { type Received, receiveRecords } from '../../../storage/group-exchange';
import { readGroupHistories, readRecordsAround } from '../../../storage/group-previews';
import type { Store } from '../../../storage/store';
import { countInCommon } from '../people/who-is-who';

/** What this phone has that bears on a night from a link. */
export interface Surroundings {
  readonly stored: Records;
  readonly histories: ReadonlyMap<string, readonly ShownResult[]>;
  /** The id of the group that the night most likely belongs to; null for a new one. */
  readonly group: string | null;
  /** There is nothing to choose: the phone is in the sender's group, has some of the matches, or is empty. */
  readonly certain: boolean;
}

export async function readSurroundings(store: Store, { night, group, records }: SentNight): Promise<Surroundings> {
  const ids = new Set(records.matches.map(({ id }) => id));
  const stored = await readRecordsAround(store, night, [...ids]);
  const histories = await readGroupHistories(store);
  const current = store.groups.current.peek();
  const groups = [...new Set([current, ...store.groups.rows.peek()])].map(({ id }) => id);

  const held = (stored.matches ?? []).filter(({ id, result }) => result && ids.has(id));
  const known =
    groups.find((id) => groupTag(id) === group) ?? groups.find((id) => held.some((match) => isInGroup(match, id)));
  if (known !== undefined) return { stored, histories, group: known, certain: true };
  if (histories.size === 0)
    return { stored, histories, group: current.id, certain: groups.length === 1 && !current.key };

  const inCommon = groups.map((id) => countInCommon(stored.players ?? [], records.players, histories.get(id) ?? []));
  const most = Math.max(...inCommon);
  return { stored, histories, group: most > 0 ? (groups[inCommon.indexOf(most)] ?? null) : null, certain: false };
}

/** Merges the night into a group, or with null into a new one, and makes that group the current one. */
export async function receiveNight(
  store: Store,
  sent: SentNight,
  into: string | null,
  answered: readonly Player[],
  newName: string,
): Promise<Received> {
  const group = into === null ? await createGroup(store, newName) : await ensureGroup(store, into);
  const records = recordsFor(sent, group);
  const received = await receiveRecords(store, group, { ...records, players: [...records.players, ...answered] });
  await switchGroup(store, group);
  return received;
}
