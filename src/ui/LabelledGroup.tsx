import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface LabelledGroupProps {
  readonly label: string;
  readonly class: string;
  readonly labelClass: string;
  readonly children: ComponentChildren;
}

/**
 * Controls that belong together, under their label. The label is no `<legend>`: in a flex column WebKit counts a
 * legend's height twice at first, and the controls jump when it lays the page out again.
 */
export function LabelledGroup({ label, class: groupClass, labelClass, children }: LabelledGroupProps): JSX.Element {
  const labelId = useId();
  return (
    <fieldset class={groupClass} aria-labelledby={labelId}>
      <p id={labelId} class={labelClass}>
        {label}
      </p>
      {children}
    </fieldset>
  );
}
