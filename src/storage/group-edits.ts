import * as v from 'valibot';
import { randomId } from '../engine/random';
import { tidy } from '../engine/text';
import { edited } from '../records/fields';
import { FIRST_GROUP, groupWithMost, isInGroup } from '../records/groups';
import { type UncheckedMatch, validParts } from '../records/unchecked';
import type { Membership, PhoneRow } from './database';
import { mergeGroups } from './group-moves';
import { forgetPhones } from './group-phones';
import type { Store } from './store';
import { newGroupId } from './ungrouped';
import { write } from './write';

// Each of these rejects if storage fails, and `store.groups` shows its change once it resolves. Where one takes a
// group's id, it also takes `FIRST_GROUP`, and that group has a new id afterwards.

/** All that a phone needs to become a member. It holds the key, so it travels only in a link's fragment. */
export const InvitationSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\da-f]{16}$/)),
  name: v.pipe(v.string(), v.maxLength(200)),
  /** 256 random bits in hex. */
  key: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
  /** Null where the group has no relay, and shares by links and files alone. */
  relay: v.nullable(v.pipe(v.string(), v.url(), v.regex(/^https?:\/\//))),
});

export type Invitation = v.InferOutput<typeof InvitationSchema>;

function newKey(): string {
  return randomId() + randomId();
}

function withMembership(phone: PhoneRow, group: string, change: Membership): PhoneRow {
  return { ...phone, memberships: { ...phone.memberships, [group]: { ...phone.memberships?.[group], ...change } } };
}

/** The id of a group that has a row. The phone's first group is given both here. */
export async function ensureGroup(store: Store, group = store.groups.currentId.peek()): Promise<string> {
  if (group !== FIRST_GROUP) return group;
  await store.flush();
  await write(store.internals, {}, { firstGroup: newGroupId() });
  return (await store.internals.db.phone.get('phone'))?.firstGroup ?? store.groups.currentId.peek();
}

async function changeMembership(store: Store, group: string, change: (old: Membership) => Membership): Promise<string> {
  const id = await ensureGroup(store, group);
  const phone = (row: PhoneRow): PhoneRow => withMembership(row, id, change(row.memberships?.[id] ?? {}));
  await write(store.internals, {}, { phone });
  return id;
}

function namedRow({ internals }: Store, id: string, name: string) {
  const before = internals.caches.groups.all.peek().find((row) => row.id === id) ?? { id, name: '' };
  return edited(before, { ...before, name: tidy(name) }, internals.stamper);
}

/** Makes an empty group the current one, and gives its id. Any matches from before stay in a group of their own. */
export async function createGroup(store: Store, name: string): Promise<string> {
  const id = newGroupId();
  await store.flush();
  await write(store.internals, { groups: [namedRow(store, id, name)] }, { phone: (row) => ({ ...row, group: id }) });
  return id;
}

/** Gives the group's id. The name travels to its other phones. */
export async function renameGroup(store: Store, group: string, name: string): Promise<string> {
  const id = await ensureGroup(store, group);
  await write(store.internals, { groups: [namedRow(store, id, name)] });
  return id;
}

export async function switchGroup(store: Store, group: string): Promise<void> {
  if (group === FIRST_GROUP) return;
  // A match that is not yet saved was started in the group before.
  await store.flush();
  await write(store.internals, {}, { phone: (row) => ({ ...row, group }) });
}

/** After a restore: if all of these matches are in other groups than the current one, switches to the one with most. */
export async function showGroupOf(store: Store, restored: readonly UncheckedMatch[]): Promise<void> {
  const matches = restored.map(({ id, edits }) => validParts({ id, edits }));
  if (matches.some((match) => isInGroup(match, store.groups.currentId.peek()))) return;
  const holdsAny = ({ id }: { readonly id: string }): boolean => matches.some((match) => isInGroup(match, id));
  const largest = groupWithMost(store.groups.rows.peek().filter(holdsAny), matches);
  if (largest) await switchGroup(store, largest.id);
}

/** Says which player this phone's owner is. Other members see that player's name on what this phone sends. */
export function setOwner(store: Store, group: string, owner: string | undefined): Promise<string> {
  return changeMembership(store, group, () => ({ owner }));
}

/** Only for a relay that is the app's own server, or that the user has typed or accepted. */
export function setRelay(store: Store, group: string, relay: string | null): Promise<string> {
  return changeMembership(store, group, () => ({ relay }));
}

function invitationTo({ groups }: Store, id: string): Invitation {
  const { name = '', key = '', relay = null } = groups.rows.peek().find((group) => group.id === id) ?? {};
  return { id, name, key, relay };
}

/** Gives the group a key if it has none, which starts sync. Without a `relay`, it keeps the one that it has. */
export async function shareGroup(store: Store, group: string, relay?: string | null): Promise<Invitation> {
  const share = (old: Membership): Membership => ({ key: old.key ?? newKey(), relay: relay ?? old.relay });
  return invitationTo(store, await changeMembership(store, group, share));
}

/** Phones with the old key get nothing more from this one, until they accept the invitation that this gives. */
export async function changeKey(store: Store, group: string): Promise<Invitation> {
  const id = await changeMembership(store, group, () => ({ key: newKey() }));
  await forgetPhones(store, id);
  return invitationTo(store, id);
}

/** Forgets the key. The history stays on this phone, as a group that is not shared; `eraseGroup` removes it. */
export async function leaveGroup(store: Store, group: string): Promise<void> {
  await forgetPhones(store, await changeMembership(store, group, () => ({ key: undefined, relay: undefined })));
}

/**
 * Makes the invitation's group the current one. A member's phone takes the invitation's key in place of its own.
 * `bring` is a group of this phone whose whole history becomes the joined group's.
 */
export async function joinGroup(store: Store, { id, name, key, relay }: Invitation, bring?: string): Promise<void> {
  const phone = (row: PhoneRow): PhoneRow => ({
    ...withMembership(row, id, relay ? { key, relay } : { key }),
    group: id,
  });
  const known = store.groups.rows.peek().find((group) => group.id === id);
  await store.flush();
  await write(
    store.internals,
    { groups: known ? [] : [{ id, name }] },
    { phone, firstGroup: bring === FIRST_GROUP ? id : undefined },
  );
  if (known && known.key !== key) await forgetPhones(store, id);
  if (bring && bring !== id) await mergeGroups(store, bring, id);
}
