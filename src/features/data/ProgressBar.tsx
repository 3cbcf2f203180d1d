import type { JSX } from 'preact';
import './data.css';

/** `done` is from 0 to 1. Without it, the bar only shows that something is going on. */
export function ProgressBar({ label, done }: { readonly label: string; readonly done?: number }): JSX.Element {
  return (
    <div class="labelled-progress">
      {label}
      {done === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={done} />
      )}
    </div>
  );
}
