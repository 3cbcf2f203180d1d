import { computed, type ReadonlySignal } from '@preact/signals';
import { FIRST_GROUP, nightsOfGroup, storedNights } from '../records/groups';
import type { NightRecord, Rows } from '../records/schemas';
import type { TableCache } from './cached-table';
import type { Connection } from './connection';
import type { Membership, PhoneRow } from './database';
import { liveQuery } from './live-query';

/** A group, with what this phone alone knows of it. It is shared once it has a key. */
export interface Group extends Membership {
  readonly id: string;
  /** Empty until someone names it. */
  readonly name: string;
}

export interface Groups {
  /** Never empty: a phone with no group has the one whose id is `FIRST_GROUP`. */
  readonly rows: ReadonlySignal<readonly Group[]>;
  /** The group that History shows and new matches go to. */
  readonly current: ReadonlySignal<Group>;
  /** The id of `current`, for what need not follow its name or key. */
  readonly currentId: ReadonlySignal<string>;
  /** Whether the current group is the one that the phone began with. */
  readonly isFirstCurrent: ReadonlySignal<boolean>;
  readonly ready: Promise<void>;
}

export function groupsOf(connection: Connection, cache: TableCache<Rows['groups']>): Groups {
  const phone = liveQuery<Partial<PhoneRow>>(connection, {
    tables: ['phone'],
    read: async () => (await connection.db.phone.get('phone')) ?? {},
  });
  const currentId = computed(() => phone.answer.value?.group ?? FIRST_GROUP);
  const groupOf = (id: string, name = ''): Group => ({ ...phone.answer.value?.memberships?.[id], id, name });
  const stored = computed(() => cache.all.value.map(({ id, name }) => groupOf(id, name)));
  const current = computed(() => stored.value.find(({ id }) => id === currentId.value) ?? groupOf(currentId.value));
  return {
    rows: computed(() => (stored.value.includes(current.value) ? stored.value : [current.value, ...stored.value])),
    current,
    currentId,
    isFirstCurrent: computed(() => currentId.value === (phone.answer.value?.firstGroup ?? FIRST_GROUP)),
    ready: phone.start(),
  };
}

/** The nights of the current group, with their dates as ids. */
export function currentNights(cache: TableCache<NightRecord>, { currentId }: Groups): TableCache<NightRecord> {
  return {
    ...cache,
    all: computed(() => nightsOfGroup(cache.all.value, currentId.value)),
    save: (nights) => cache.save(storedNights(nights, currentId.peek())),
  };
}
