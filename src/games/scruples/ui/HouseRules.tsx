import type { JSX } from 'preact';
import type { OptionsProps } from '../../../game-kit/game-screens';
import { Segmented } from '../../../ui/fields';
import { countOf } from '../../../ui/old-globals';
import { HAND_SIZES, type Options, SPEAKING_TIMES } from '../rules/options';

const LAP_LIMITS = [2, 3, 4, 6, 10];

export function Setup({ options, digital }: OptionsProps<Options> & { readonly digital: boolean }): JSX.Element | null {
  if (digital) return null;
  return (
    <p class="small quiet">
      Deal everyone {countOf(options.handSize, 'dilemma')} and a reply card, face down, with a Fifth and a chip.
    </p>
  );
}

export function HouseRules({ options, onChange }: OptionsProps<Options>): JSX.Element {
  const change = (part: Partial<Options>): void => onChange({ ...options, ...part });
  return (
    <>
      <Segmented<Options['handSize']>
        label="Dilemmas in a hand"
        choices={HAND_SIZES.map((value) => ({ value, label: countOf(value, 'card') }))}
        value={options.handSize}
        note="Fewer cards make a shorter match."
        onChange={(handSize) => change({ handSize })}
      />
      <Segmented<Options['seconds']>
        label="Each side of a challenge speaks for"
        choices={[
          ...SPEAKING_TIMES.map((value) => ({ value, label: `${value} s` })),
          { value: null, label: 'Untimed' },
        ]}
        value={options.seconds}
        onChange={(seconds) => change({ seconds })}
      />
      <Segmented<Options['voters']>
        label="Who votes"
        choices={[
          { value: 'everyone', label: 'Everyone' },
          { value: 'bystanders', label: 'Only bystanders' },
        ]}
        value={options.voters}
        note="Bystanders are everyone but the challenger and the defendant."
        onChange={(voters) => change({ voters })}
      />
      <Segmented<Options['laps']>
        label="Limit of laps"
        choices={[{ value: null, label: 'None' }, ...LAP_LIMITS.map((value) => ({ value, label: String(value) }))]}
        value={options.laps}
        note="In a lap everyone asks once. At the limit, the fewest cards win."
        onChange={(laps) => change({ laps })}
      />
    </>
  );
}
