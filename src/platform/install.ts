import { computed, type ReadonlySignal, signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

function isInstallPrompt(event: Event): event is InstallPrompt {
  return 'prompt' in event;
}

export type InstallWay = 'installed' | 'prompt' | 'apple-steps' | 'browser-menu' | 'needs-https';

export interface Installer {
  /** How the app can be installed on this phone, if it is not already. */
  readonly way: ReadonlySignal<InstallWay>;
  prompt(): void;
}

export function createInstaller(): Installer {
  const prompt = signal<InstallPrompt | null>(null);
  const installed = signal(matchMedia('(display-mode: standalone)').matches);
  // An iPad calls itself a Mac, but a Mac has no touch screen.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    if (isInstallPrompt(event)) prompt.value = event;
  });
  addEventListener('appinstalled', () => {
    installed.value = true;
  });

  return {
    way: computed(() => {
      if (installed.value) return 'installed';
      if (!isSecureContext) return 'needs-https';
      if (prompt.value) return 'prompt';
      return isApple ? 'apple-steps' : 'browser-menu';
    }),
    prompt() {
      void prompt.value?.prompt();
      prompt.value = null;
    },
  };
}

/** Asks the browser not to clear our storage when space runs short. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
