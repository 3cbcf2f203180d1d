import { ArrowDown } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import './picture.css';

interface WithChildren {
  readonly children: ComponentChildren;
}

/** A worked example of a rule: rows of cards, chips or dice, one below the other. */
export function Picture({ children }: WithChildren): JSX.Element {
  return <figure class="worked-picture">{children}</figure>;
}

export function PictureRow({ caption, children }: WithChildren & { readonly caption?: string }): JSX.Element {
  return (
    <div class="worked-row">
      <div>{children}</div>
      {caption && <p>{caption}</p>}
    </div>
  );
}

/** Draws the eye to a part of a row. */
export function Raised({ children }: WithChildren): JSX.Element {
  return <span class="worked-raised">{children}</span>;
}

/** Between a row and what it becomes. */
export function Becomes(): JSX.Element {
  return <ArrowDown size={20} aria-hidden />;
}
