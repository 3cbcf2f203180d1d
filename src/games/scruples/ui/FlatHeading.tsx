import type { ComponentChildren, JSX } from 'preact';
import { FittedText } from './FittedText';
import './flat-heading.css';

interface FlatHeadingProps {
  readonly above?: string;
  readonly title: string;
  /** A line below. */
  readonly children?: ComponentChildren;
}

/** The one thing that matters, as large as the room that is left on a phone that lies flat. */
export function FlatHeading({ above, title, children }: FlatHeadingProps): JSX.Element {
  return (
    <div class="flat-heading">
      {above && <p class="quiet">{above}</p>}
      <h2>
        <FittedText text={title} cut />
      </h2>
      {children && <p>{children}</p>}
    </div>
  );
}
