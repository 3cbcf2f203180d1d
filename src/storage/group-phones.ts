import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { validRows } from '../records/schemas';
import type { Group } from './groups';
import { liveQuery, whileWatched } from './live-query';
import type { Store } from './store';

const PhoneNoteSchema = v.object({
  phone: v.string(),
  /** Its owner's name; empty if they have not said. */
  owner: v.string(),
  /** When this phone last compared histories with it. */
  seenAt: v.number(),
  /** The matches that it then held just as this phone did. */
  matches: v.array(v.string()),
});

type PhoneNote = v.InferOutput<typeof PhoneNoteSchema>;

/** Another member's phone that this one has synced with under the group's present key. */
export interface GroupPhone extends Pick<PhoneNote, 'phone' | 'owner' | 'seenAt'> {
  /** Whether it is known to have all of these: a night's results, or a whole history. */
  holds(results: readonly { readonly id: string }[]): boolean;
}

const prefixOf = (group: string): string => `${group}/phone/`;

/** Stores nothing if the key has been changed or forgotten meanwhile. */
export async function notePhone(
  { internals }: Store,
  { id, key }: Pick<Group, 'id' | 'key'>,
  note: Omit<PhoneNote, 'seenAt'>,
): Promise<void> {
  const { db } = internals;
  await db.transaction('rw', 'phone', async () => {
    if ((await db.phone.get('phone'))?.memberships?.[id]?.key !== key) return;
    await db.groupNotes().put({ ...note, id: prefixOf(id) + note.phone, seenAt: internals.now() });
  });
  internals.announce({ tables: ['phone'], matches: [] });
}

/** For a phone that was lost or erased. It is listed again if it syncs again. */
export async function forgetPhone({ internals }: Store, group: string, phone: string): Promise<void> {
  await internals.db.groupNotes().delete(prefixOf(group) + phone);
  internals.announce({ tables: ['phone'], matches: [] });
}

/** The group's other phones, the latest seen first; null until they are read. It needs no connection. */
export function followGroupPhones({ internals }: Store, group: string): ReadonlySignal<GroupPhone[] | null> {
  const notes = () => internals.db.groupNotes().where('id').startsWith(prefixOf(group)).toArray();
  const read = async () => validRows(PhoneNoteSchema, await notes());
  const watched = whileWatched(liveQuery(internals, { tables: ['phone'], read }));
  return computed(
    () =>
      watched.value.answer.value
        ?.toSorted((one, other) => other.seenAt - one.seenAt)
        .map(({ phone, owner, seenAt, matches }): GroupPhone => {
          const held = new Set(matches);
          return { phone, owner, seenAt, holds: (results) => results.every(({ id }) => held.has(id)) };
        }) ?? null,
  );
}

/** Phones that knew an earlier key are members no more. */
export async function forgetPhones({ internals }: Store, group: string): Promise<void> {
  await internals.db.groupNotes().where('id').startsWith(prefixOf(group)).delete();
  internals.announce({ tables: ['phone'], matches: [] });
}

/** The ids of the matches that another phone held, in any group, when it last synced with this one. */
export async function readMatchesOnOtherPhones({ internals, groups }: Store): Promise<Set<string>> {
  const shared = groups.rows.peek().filter(({ key }) => key);
  const notes = await Promise.all(
    shared.map(({ id }) => internals.db.groupNotes().where('id').startsWith(prefixOf(id)).toArray()),
  );
  return new Set(validRows(PhoneNoteSchema, notes.flat()).flatMap(({ matches }) => matches));
}
