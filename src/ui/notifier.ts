import { type ReadonlySignal, type Signal, signal } from '@preact/signals';

const TOAST_MS = 3000;
const TOAST_WITH_ACTION_MS = 10_000;

interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void } | undefined;
}

/** What `Notices` shows. */
export interface Notifier {
  readonly shownToast: ReadonlySignal<Toast | null>;
  readonly announcement: ReadonlySignal<string>;
  /** How many `ToastSlot`s are on screen. */
  readonly toastSlots: Signal<number>;
  /** How many screens of a match are shown. News that can wait does, until there are none. */
  readonly matchScreens: Signal<number>;
  /** Shows a short message for a few seconds, such as "Match deleted" with Undo. */
  toast(text: string, action?: Toast['action']): void;
  dismissToast(): void;
  /** Says something to screen readers only. */
  announce(text: string): void;
}

export function createNotifier(): Notifier {
  const shownToast = signal<Toast | null>(null);
  const announcement = signal('');
  let timer: ReturnType<typeof setTimeout> | undefined;

  function dismissToast(): void {
    shownToast.value = null;
  }

  return {
    shownToast,
    announcement,
    toastSlots: signal(0),
    matchScreens: signal(0),
    dismissToast,
    toast(text, action) {
      shownToast.value = { text, action };
      clearTimeout(timer);
      timer = setTimeout(dismissToast, action ? TOAST_WITH_ACTION_MS : TOAST_MS);
    },
    announce(text) {
      // An unchanged region is not read again.
      announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
    },
  };
}
