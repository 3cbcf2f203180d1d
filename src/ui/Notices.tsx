import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from './Button';
import { useServices } from './services';
import './notices.css';

/** Announcements for screen readers, and toasts with no button over the title of a screen that has no `ToastSlot`. */
export function Notices(): JSX.Element {
  const { announcement, shownToast, toastSlots } = useServices();
  return (
    <>
      <div class="unseen" aria-live="polite" data-announcer>
        {announcement}
      </div>
      {toastSlots.value === 0 && !shownToast.value?.action && (
        <div class="toasts" role="status">
          <Toast />
        </div>
      )}
    </>
  );
}

/** A toast with a button takes room of its own at the foot of a screen, as over the title it would cover other buttons. */
export function ToastRow(): JSX.Element {
  const { shownToast, toastSlots } = useServices();
  return (
    <div aria-live="polite">
      {toastSlots.value === 0 && shownToast.value?.action && (
        <div class="toast-row" role="status">
          <Toast />
        </div>
      )}
    </div>
  );
}

/** Adds one to a count for as long as the component is shown. */
export function useCountedIn(count: Signal<number>): void {
  useLayoutEffect(() => {
    count.value += 1;
    return () => {
      count.value -= 1;
    };
  }, []);
}

/** A place of the screen's own choosing for toasts. Its children show while there is none. */
export function ToastSlot({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const { shownToast, toastSlots } = useServices();
  useCountedIn(toastSlots);
  return (
    <>
      {!shownToast.value && children}
      <div class="toast-slot" role="status">
        <Toast />
      </div>
    </>
  );
}

function Toast(): JSX.Element | null {
  const { shownToast, dismissToast } = useServices();
  if (!shownToast.value) return null;
  const { text, action } = shownToast.value;
  return (
    <div class="toast">
      <p>{text}</p>
      {action && (
        <Button
          kind="quiet"
          onClick={() => {
            dismissToast();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
    </div>
  );
}
