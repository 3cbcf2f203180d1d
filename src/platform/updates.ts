import type { Signal } from '@preact/signals';

/** Holds a function while a new version waits. Calling it switches over and reloads this page only. */
export type PendingUpdate = Signal<(() => void) | null>;

/** Installs the service worker. Nothing reloads until the user agrees, also when another tab has agreed. */
export async function watchUpdates(pending: PendingUpdate): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox('./sw.js');
  const reload = (): void => location.reload();

  worker.addEventListener('waiting', () => {
    pending.value = () => {
      worker.addEventListener('controlling', reload);
      worker.messageSkipWaiting();
    };
  });
  worker.addEventListener('controlling', ({ isUpdate }) => {
    if (isUpdate || pending.peek()) pending.value = reload;
  });
  await worker.register();
  // An installed app can stay open for weeks without a navigation, which is when browsers look for updates.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) worker.update().catch(() => undefined);
  });
}
