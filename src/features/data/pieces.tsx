import { TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import './interchange.css';

/** With no `share` the bar only shows that something is going on. */
export function Working({ label, share }: { readonly label: string; readonly share?: number }): JSX.Element {
  return (
    <div class="working">
      {label}…
      {share === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={share} />
      )}
    </div>
  );
}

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
