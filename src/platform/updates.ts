import { signal } from '@preact/signals';

/** Set while a new version waits; calling it switches over and reloads this page only. */
export const applyUpdate = signal<(() => void) | null>(null);

/** Installs the service worker. Nothing reloads until the user agrees, also when another tab has agreed. */
export async function watchUpdates(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox('./sw.js');
  const reload = (): void => location.reload();

  worker.addEventListener('waiting', () => {
    applyUpdate.value = () => {
      worker.addEventListener('controlling', reload);
      worker.messageSkipWaiting();
    };
  });
  worker.addEventListener('controlling', ({ isUpdate }) => {
    if (isUpdate || applyUpdate.peek()) applyUpdate.value = reload;
  });
  await worker.register();
  // An installed app can stay open for weeks without a navigation, which is when browsers look for updates.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) worker.update().catch(() => undefined);
  });
}
