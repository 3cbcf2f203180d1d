import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from './Button';
import './notices.css';

interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void } | undefined;
}

const shown = signal<Toast | null>(null);
const spoken = signal('');
let timer: ReturnType<typeof setTimeout> | undefined;

/** A passing line at the top, such as "Match deleted" with Undo. */
export function toast(text: string, action?: Toast['action']): void {
  shown.value = { text, action };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, action ? 10_000 : 3000);
}

function dismissToast(): void {
  shown.value = null;
}

/** Says something to screen readers only. */
export function announce(text: string): void {
  // An unchanged region is not read again.
  spoken.value = spoken.peek() === text ? `${text}\u00a0` : text;
}

export function Notices(): JSX.Element {
  const { text, action } = shown.value ?? {};
  return (
    <>
      <div class="unseen" aria-live="polite" data-announcer>
        {spoken}
      </div>
      <div class="toasts" role="status">
        {text && (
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
        )}
      </div>
    </>
  );
}
