import type { ReadonlySignal } from '@preact/signals';
import type { Received } from './group-exchange';

/** What one exchange with another member's phone changed here. */
export interface Arrival extends Received {
  readonly group: string;
  /** That phone's owner; empty if they have not said. */
  readonly from: string;
  readonly at: number;
}

export type SyncTrouble = 'newer-phone' | 'other-relay-version' | 'not-saved';

export interface GroupSyncStatus {
  /** To the relay. */
  readonly connected: boolean;
  /** The owners of the other phones that are online; empty where one has not said. */
  readonly phones: readonly string[];
  readonly receiving: boolean;
  /** How many matches the exchange under way has brought so far. */
  readonly received: number;
  readonly trouble: SyncTrouble | null;
}

/** What screens may know of sync, without loading it. */
export interface SyncStatus {
  /** By id, for each group that has a key and a relay, while the phone is online. */
  readonly groups: ReadonlySignal<ReadonlyMap<string, GroupSyncStatus>>;
  /** The latest last. An exchange that changed nothing is not listed. */
  readonly arrivals: ReadonlySignal<readonly Arrival[]>;
}
