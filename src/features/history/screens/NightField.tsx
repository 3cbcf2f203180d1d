import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { isDay } from '../../../records/statistics/days';

interface NightFieldProps {
  readonly night: string;
  readonly tonight: string;
  onChange(night: string): void;
}

export function nightError(night: string, tonight: string): string | null {
  if (!isDay(night)) return t`Choose a date.`;
  return night > tonight ? t`That night has not begun yet.` : null;
}

export function NightField({ night, tonight, onChange }: NightFieldProps): JSX.Element {
  const id = useId();
  const error = nightError(night, tonight);
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {t`Night`}
      </label>
      <input
        id={id}
        class="text-field"
        type="date"
        value={night}
        max={tonight}
        aria-invalid={error !== null}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {error && (
        <p class="field-note field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
