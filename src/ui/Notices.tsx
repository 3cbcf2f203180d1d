import type { JSX } from 'preact';
import { Button } from './Button';
import { useServices } from './services';
import './notices.css';

export function Notices(): JSX.Element {
  const { shownToast, announcement, dismissToast } = useServices();
  const { text, action } = shownToast.value ?? {};
  return (
    <>
      <div class="unseen" aria-live="polite" data-announcer>
        {announcement}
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
