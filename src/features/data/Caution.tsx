import { TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import './data.css';

export function Caution({
  alert,
  children,
}: {
  readonly alert?: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={alert ? 'caution caution-alert' : 'caution'} role={alert ? 'alert' : undefined}>
      <TriangleAlert size={18} aria-hidden />
      <p>{children}</p>
    </div>
  );
}
