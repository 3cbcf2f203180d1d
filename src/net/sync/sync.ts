import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Store } from '../../storage/store';
import type { Arrival, SyncStatus } from '../../storage/sync-status';
import { GroupSync, type SyncedGroup } from './group-sync';

const ARRIVALS_KEPT = 50;

export interface Sync extends SyncStatus {
  /** For a phone that wakes up: its sockets may be dead and still look open. */
  check(): void;
  stop(): void;
}

function isSame(one: SyncedGroup, other: SyncedGroup): boolean {
  return one.id === other.id && one.key === other.key && one.relay === other.relay;
}

/** Syncs every group that has a key and a relay, as long as the phone is online. It follows changes of either. */
export function startSync(store: Store, online: ReadonlySignal<boolean>): Sync {
  const running = signal<readonly GroupSync[]>([]);
  const arrivals = signal<readonly Arrival[]>([]);

  function onArrival(arrival: Arrival): void {
    arrivals.value = [...arrivals.peek(), arrival].slice(-ARRIVALS_KEPT);
  }

  function run(groups: readonly SyncedGroup[]): void {
    const before = running.peek();
    const after = groups.map(
      (group) => before.find((sync) => isSame(sync.group, group)) ?? new GroupSync(store, group, onArrival),
    );
    running.value = after;
    // What else changes a group's row, such as its owner, concerns the other phones.
    for (const sync of before) after.includes(sync) ? sync.tellSoon() : sync.stop();
  }

  const stopFollowing = effect(() => {
    const groups = online.value && !store.superseded.value ? store.groups.rows.value : [];
    untracked(() => run(groups.flatMap(({ id, key, relay }) => (key && relay ? [{ id, key, relay }] : []))));
  });

  return {
    groups: computed(() => new Map(running.value.map(({ group, status }) => [group.id, status.value]))),
    arrivals,
    check() {
      for (const sync of running.peek()) sync.check();
    },
    stop() {
      stopFollowing();
      run([]);
    },
  };
}
