import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Switch } from '../../ui/fields';
import type { OptionsProps } from '../game-screens';

interface HasHints {
  readonly hints: boolean;
}

/** The house rule of a digital match. */
export function HintsRule<Options extends HasHints>({
  options,
  onChange,
}: Omit<OptionsProps<Options>, 'seats'>): JSX.Element {
  return (
    <Switch
      label={t`Hints for everyone`}
      note={t`Anyone may ask the coach about their move. Someone who plays alone against bots always can.`}
      checked={options.hints}
      onChange={(hints) => onChange({ ...options, hints })}
    />
  );
}

/** Its part in a summary of the house rules. */
export function hintsSummary(hints: boolean, digital: boolean): string | null {
  return hints && digital ? t`hints for everyone` : null;
}
