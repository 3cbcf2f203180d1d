import { signal } from '@preact/signals';
import { announceArrivals } from '../features/groups/arrivals/announce';
import { onWake } from '../net/on-wake';
import { startSync } from '../net/sync/sync';
import type { Store } from '../storage/store';
import { withMessages } from '../ui/language';
import type { Services } from '../ui/services';

/** Runs sync for as long as the page lives. While the browser says that it is offline, no socket is tried. */
export function startPageSync(store: Store, services: Services): void {
  const online = signal(navigator.onLine);
  for (const event of ['online', 'offline']) {
    addEventListener(event, () => {
      online.value = navigator.onLine;
    });
  }
  const sync = startSync(store, online);
  onWake(sync.check);
  services.sync.value = sync;
  // Where its words cannot be loaded, sync still runs.
  withMessages(['groups'], Promise.resolve()).then(
    () => announceArrivals(store, sync, services),
    () => undefined,
  );
}
