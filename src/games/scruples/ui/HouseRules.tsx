import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { HintsRule } from '../../../game-kit/coach/HintsRule';
import type { OptionsProps } from '../../../game-kit/game-screens';
import { Segmented } from '../../../ui/fields';
import { formatNumber } from '../../../ui/words';
import { HAND_SIZES, type Options, SPEAKING_TIMES } from '../rules/options';
import { cardCount } from './wording';

const LAP_LIMITS = [2, 3, 4, 6, 10];

export function Setup({ options, digital }: OptionsProps<Options> & { readonly digital: boolean }): JSX.Element | null {
  if (digital) return null;
  return (
    <p class="small quiet">
      {plural(
        { dilemmas: options.handSize },
        {
          one: 'Deal everyone # dilemma and a reply card, face down, with a Fifth card and a chip.',
          other: 'Deal everyone # dilemmas and a reply card, face down, with a Fifth card and a chip.',
        },
      )}
    </p>
  );
}

export function HouseRules({
  options,
  digital,
  onChange,
}: OptionsProps<Options> & { readonly digital: boolean }): JSX.Element {
  const change = (part: Partial<Options>): void => onChange({ ...options, ...part });
  return (
    <>
      <Segmented<Options['handSize']>
        label={t`Dilemmas in a hand`}
        choices={HAND_SIZES.map((value) => ({ value, label: cardCount(value) }))}
        value={options.handSize}
        note={t`Fewer cards make a shorter match.`}
        onChange={(handSize) => change({ handSize })}
      />
      <Segmented<Options['seconds']>
        label={t`Speaking time for each side of a challenge`}
        choices={[
          ...SPEAKING_TIMES.map((value) => ({ value, label: t`${{ seconds: value }} s` })),
          { value: null, label: t`Untimed` },
        ]}
        value={options.seconds}
        onChange={(seconds) => change({ seconds })}
      />
      <Segmented<Options['voters']>
        label={t`Who votes`}
        choices={[
          { value: 'everyone', label: t`Everyone` },
          { value: 'bystanders', label: t`Only bystanders` },
        ]}
        value={options.voters}
        note={t`Bystanders are everyone but the challenger and the defendant.`}
        onChange={(voters) => change({ voters })}
      />
      <Segmented<Options['laps']>
        label={t`Limit of laps`}
        choices={[
          { value: null, label: t({ message: 'None', context: 'no limit of laps' }) },
          ...LAP_LIMITS.map((value) => ({ value, label: formatNumber(value) })),
        ]}
        value={options.laps}
        note={t`In a lap everyone asks once. At the limit, the fewest cards win.`}
        onChange={(laps) => change({ laps })}
      />
      {digital && <HintsRule options={options} onChange={onChange} />}
    </>
  );
}
