import type { JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { LabelledGroup } from './LabelledGroup';
import './fields.css';

interface SegmentedProps<T> {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly choices: readonly { readonly value: T; readonly label: string }[];
  readonly value: T;
  /** What the choice means, shown below. */
  readonly note?: string | undefined;
  readonly onChange: (value: T) => void;
}

/** One of a few. */
export function Segmented<T>({ label, hideLabel, choices, value, note, onChange }: SegmentedProps<T>): JSX.Element {
  const name = useId();
  return (
    <LabelledGroup label={label} hideLabel={hideLabel} class="field">
      <div class="segmented">
        {choices.map((choice) => (
          <label key={choice.label}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <span class={/^\d+$/.test(choice.label) ? 'segmented-number' : undefined}>{choice.label}</span>
          </label>
        ))}
      </div>
      {note && <p class="field-note">{note}</p>}
    </LabelledGroup>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly note?: string | undefined;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <span class="field-note"> {note}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  /** More than one makes it a text area. */
  readonly rows?: number;
  readonly autoFocus?: boolean;
  readonly error?: string | undefined;
  readonly onInput: (value: string) => void;
}

/** For words. Numbers are typed on a `NumberPad`. */
export function TextField({ label, rows = 1, error, onInput, ...rest }: TextFieldProps): JSX.Element {
  const id = useId();
  // Outside a dialog, browsers heed `autofocus` only once for each page load.
  useLayoutEffect(() => {
    if (rest.autoFocus) document.getElementById(id)?.focus();
  }, []);
  const shared = {
    ...rest,
    id,
    class: 'text-field',
    dir: 'auto' as const,
    autocomplete: 'off',
    'aria-invalid': error !== undefined,
    'aria-describedby': error && `${id}-error`,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      {rows > 1 ? <textarea {...shared} rows={rows} /> : <input {...shared} type="text" />}
      {error && (
        <p class="field-note field-error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
