import type { ComponentChildren, JSX } from 'preact';
import { Turned } from './Turned';
import './both-ends.css';

interface BothEndsProps {
  /** Shown twice, so it must hold no control and make no sound. Size it with `cqw` and `cqh`. */
  readonly children: ComponentChildren;
  /** Lies between the two, in reach of everyone. */
  readonly controls?: ComponentChildren;
}

/** Fills its parent with something that reads from both ends of the table. Screen readers meet it once. */
export function BothEnds({ children, controls }: BothEndsProps): JSX.Element {
  return (
    <div class="both-ends">
      <div class="both-ends-half">
        <Turned side="near">{children}</Turned>
      </div>
      {controls && <div class="both-ends-controls stack">{controls}</div>}
      <div class="both-ends-half" aria-hidden inert>
        <Turned side="far">{children}</Turned>
      </div>
    </div>
  );
}
