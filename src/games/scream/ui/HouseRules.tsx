import type { JSX } from 'preact';
import { range } from '../../../engine/lists';
import type { OptionsProps } from '../../../game-kit/game-screens';
import { Segmented } from '../../../ui/fields';
import { MOST_ROUNDS, type Options } from '../rules/options';

const STAKES: Record<Options['actionStakes'], string> = {
  full: 'As for an exchange: a right challenger may shed a card, and a wrong one draws.',
  'penalty-only': 'A caught bluffer draws a card. The challenger has nothing to win or lose.',
};

export function HouseRules({ options, onChange }: OptionsProps<Options>): JSX.Element {
  return (
    <>
      <Segmented
        label="Rounds"
        choices={range(MOST_ROUNDS).map((index) => ({ value: index + 1, label: String(index + 1) }))}
        value={options.rounds}
        onChange={(rounds) => onChange({ ...options, rounds })}
      />
      <Segmented<Options['actionStakes']>
        label="Challenging an action"
        choices={[
          { value: 'full', label: 'Full stakes' },
          { value: 'penalty-only', label: 'Penalty only' },
        ]}
        value={options.actionStakes}
        note={STAKES[options.actionStakes]}
        onChange={(actionStakes) => onChange({ ...options, actionStakes })}
      />
    </>
  );
}
