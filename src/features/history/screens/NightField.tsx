import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { isDay } from '../statistics/days';

interface NightFieldProps {
  readonly night: string;
  readonly tonight: string;
  onChange(night: string): void;
}

export function nightFault(night: string, tonight: string): string | null {
  if (!isDay(night)) return 'Choose a date.';
  return night > tonight ? 'That night has not begun yet.' : null;
}

export function NightField({ night, tonight, onChange }: NightFieldProps): JSX.Element {
  const id = useId();
  const fault = nightFault(night, tonight);
  return (
    <div class="field">
      <label class="field-label" for={id}>
        Night
      </label>
      <input
        id={id}
        class="text-field"
        type="date"
        value={night}
        max={tonight}
        aria-invalid={fault !== null}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {fault && (
        <p class="field-note field-error" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
