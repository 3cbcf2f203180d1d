import type { ComponentChildren, JSX } from 'preact';
import type { Side } from './side';
import './turned.css';

/**
 * Fills its parent, and turns what is in it to read from one side. Inside, `cqw`, `cqh` and `@container view` measure
 * the room as its reader sees it.
 */
export function Turned({ side, children }: { readonly side: Side; readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="turned-frame">
      <div class="turned" data-side={side}>
        {children}
      </div>
    </div>
  );
}
