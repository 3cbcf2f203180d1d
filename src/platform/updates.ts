import type { Signal } from '@preact/signals';
import { markLanguage } from './offline-languages';

/** Holds a function while a new version waits. Calling it switches over and reloads this page only. */
export type PendingUpdate = Signal<(() => void) | null>;

/** What a page tells the service worker. Pages of every earlier release send `SKIP_WAITING` too. */
export interface WorkerRequest {
  readonly type: 'SKIP_WAITING' | 'PAGE_OPENED';
}

function tell(worker: ServiceWorker | null, type: WorkerRequest['type']): void {
  worker?.postMessage({ type });
}

/**
 * Installs the service worker. Nothing reloads until the user agrees, also when another tab has agreed.
 * Workbox's own helper for pages is not used, as it stops listening after the first update, even one that failed.
 */
export async function watchUpdates(pending: PendingUpdate, language: string): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  const reload = (): void => location.reload();
  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    if (controlled || pending.peek()) pending.value = reload;
    controlled = true;
  });

  await markLanguage(language);
  const registration = await workers.register('./sw.js');
  if (!pending.peek()) tell(workers.controller, 'PAGE_OPENED');

  function offerWaiting(): void {
    if (!registration.waiting || !registration.active) return;
    pending.value = () => {
      workers.addEventListener('controllerchange', reload);
      tell(registration.waiting, 'SKIP_WAITING');
    };
  }
  const followInstall = (): void => registration.installing?.addEventListener('statechange', offerWaiting);
  registration.addEventListener('updatefound', followInstall);
  followInstall();
  offerWaiting();
  // An installed app can stay open for weeks without a navigation, which is when browsers look for updates.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
