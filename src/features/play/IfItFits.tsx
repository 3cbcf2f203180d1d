import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Takes the height that is left in a column, and shows its children only while they fit in it whole. */
export function IfItFits({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [fits, setFits] = useState(false);
  useLayoutEffect(() => {
    const [outer, inner] = [room.current, content.current];
    if (!outer || !inner) return;
    const observer = new ResizeObserver(() => setFits(inner.offsetHeight <= outer.clientHeight));
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={room} class="if-it-fits">
      <div ref={content} class="stack" style={{ visibility: fits ? 'visible' : 'hidden' }}>
        {children}
      </div>
    </div>
  );
}
