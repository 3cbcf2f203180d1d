import type { Signal } from '@preact/signals';
import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Cues } from '../platform/cues';
import type { Hints } from '../platform/hints';
import type { Installer } from '../platform/install';
import type { Navigation } from '../platform/navigation';
import type { LiveRooms } from '../platform/rooms';
import type { Settings } from '../platform/settings';
import type { Speech } from '../platform/speech';
import type { PendingUpdate } from '../platform/updates';
import type { Store } from '../storage/store';
import type { SyncStatus } from '../storage/sync-status';
import type { Modals } from './modals';
import type { Notifier } from './notifier';

/** What any screen can ask of the page and the phone. `app/` makes it once. */
export interface Services extends Navigation, Notifier, Cues, Speech, Modals {
  readonly settings: Settings;
  readonly hints: Hints;
  readonly installer: Installer;
  readonly rooms: LiveRooms;
  readonly pendingUpdate: PendingUpdate;
  /** Null until a group is shared at a relay. */
  readonly sync: Signal<SyncStatus | null>;
}

export const ServicesContext = createContext<Services | null>(null);

/** Null only on Home, while the database's code is still loading. */
export const StoreContext = createContext<Store | null>(null);

export function useServices(): Services {
  return useProvided(ServicesContext);
}

export function useStore(): Store {
  return useProvided(StoreContext);
}

export function useProvided<T>(context: Context<T | null>): T {
  const value = useContext(context);
  if (value === null) throw new Error('This screen is shown outside its provider.');
  return value;
}
