import type { ReadonlySignal } from '@preact/signals';
import type { Group } from '../../storage/groups';
import type { Players } from '../../storage/players';
import type { Results } from '../protocol/room-state';
import type { KnownPhones } from './known-phones';

/** All that a `Host` may know of the phone that it runs on, apart from the match. */
export interface TablePhone {
  readonly build: string;
  readonly players: Players;
  readonly knownPhones: KnownPhones;
  readonly group: ReadonlySignal<Group>;
  /** The player whose phone this is. */
  readonly owner: ReadonlySignal<string | null>;
  /** Guests are shown a finished match for as long as this holds. After that the room is between matches. */
  readonly showsMatch: ReadonlySignal<boolean>;
  /** Null until they have been read. */
  followResults(matches: readonly string[]): ReadonlySignal<Results | null>;
  /** Makes these players the lineup of the next match. */
  lineUp(people: readonly string[]): void;
}
