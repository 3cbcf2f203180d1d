import type { ComponentChildren, JSX } from 'preact';
import { ToastSlot } from '../ui/Notices';
import './latest-line.css';

interface LatestLineProps {
  readonly text: ComponentChildren;
  /** A small icon before it. */
  readonly mark?: ComponentChildren;
}

/** What just happened in a match. Toasts take its place while they last, so that they cover no control. */
export function LatestLine({ text, mark }: LatestLineProps): JSX.Element {
  return (
    <div class="latest-step">
      {mark}
      <ToastSlot>
        <p class="small quiet">{text}</p>
      </ToastSlot>
    </div>
  );
}
