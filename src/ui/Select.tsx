import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import './fields.css';

interface SelectProps<T> {
  readonly label: string;
  readonly choices: readonly { readonly value: T; readonly label: string }[];
  isChosen(value: T): boolean;
  onChange(value: T): void;
}

/** A labelled drop-down list. */
export function Select<T>({ label, choices, isChosen, onChange }: SelectProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="text-field"
        onChange={({ currentTarget }) => {
          const choice = choices[currentTarget.selectedIndex];
          if (choice) onChange(choice.value);
        }}
      >
        {choices.map((choice, index) => (
          <option key={index} selected={isChosen(choice.value)}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}
