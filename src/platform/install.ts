import { computed, signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

function isInstallPrompt(event: Event): event is InstallPrompt {
  return 'prompt' in event;
}

const prompt = signal<InstallPrompt | null>(null);
const installed = signal(matchMedia('(display-mode: standalone)').matches);

/** An iPad calls itself a Mac, but a Mac has no touch screen. */
const isApplePhone = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

export type InstallWay = 'installed' | 'prompt' | 'apple-steps' | 'browser-menu' | 'needs-https';

export const installWay = computed((): InstallWay => {
  if (installed.value) return 'installed';
  if (!isSecureContext) return 'needs-https';
  if (prompt.value) return 'prompt';
  return isApplePhone ? 'apple-steps' : 'browser-menu';
});

export function watchInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    if (isInstallPrompt(event)) prompt.value = event;
  });
  addEventListener('appinstalled', () => {
    installed.value = true;
  });
}

export function promptInstall(): void {
  void prompt.value?.prompt();
  prompt.value = null;
}

/** Asks the browser not to clear our storage when space runs short. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
