import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './fields.css';

interface LabelledGroupProps {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean | undefined;
  readonly class: string;
  readonly children: ComponentChildren;
}

/**
 * Controls that belong together, under their label. The label is not a `<legend>`: in a flex column WebKit counts a
 * legend's height twice at first, and the controls jump when it lays the page out again.
 */
export function LabelledGroup({ label, hideLabel, class: groupClass, children }: LabelledGroupProps): JSX.Element {
  const labelId = useId();
  return (
    <fieldset class={groupClass} aria-labelledby={labelId}>
      <p id={labelId} class={hideLabel ? 'unseen' : 'field-label'}>
        {label}
      </p>
      {children}
    </fieldset>
  );
}
