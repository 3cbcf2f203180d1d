import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { range } from '../../../engine/lists';
import { HintsRule } from '../../../game-kit/coach/HintsRule';
import type { OptionsProps } from '../../../game-kit/game-screens';
import { Segmented } from '../../../ui/fields';
import { BOX_SIZES, deckFor } from '../rules/cards';
import { MOST_ROUNDS, type Options } from '../rules/options';

function stakesNote(stakes: Options['actionStakes']): string {
  return stakes === 'full'
    ? t`A caught bluffer draws a card, and the challenger may get rid of one. A wrong challenger draws a card, as in an exchange.`
    : t`A caught bluffer draws a card. The challenger has nothing to win or lose.`;
}

function setsNote(cards: number, digital: boolean): string {
  return digital
    ? t`This table plays with ${cards} cards. With fewer sets, the deck more often runs out before anyone screams.`
    : t`Count the 13s in your box. This table plays with ${cards} cards.`;
}

export function HouseRules({
  options,
  seats,
  digital,
  onChange,
}: OptionsProps<Options> & { readonly digital: boolean }): JSX.Element {
  return (
    <>
      <Segmented
        label={t`Rounds`}
        choices={range(MOST_ROUNDS).map((index) => ({ value: index + 1, label: String(index + 1) }))}
        value={options.rounds}
        onChange={(rounds) => onChange({ ...options, rounds })}
      />
      <Segmented<Options['sets']>
        label={t`Sets of 1 to 13 in the box`}
        choices={BOX_SIZES.map((sets) => ({ value: sets, label: plural(sets, { one: '# set', other: '# sets' }) }))}
        value={options.sets}
        note={setsNote(deckFor(seats, options.sets).length, digital)}
        onChange={(sets) => onChange({ ...options, sets })}
      />
      <Segmented<Options['actionStakes']>
        label={t`Who risks a card when an action is challenged`}
        choices={[
          { value: 'full', label: t`Both players` },
          { value: 'penalty-only', label: t`Only the bluffer` },
        ]}
        value={options.actionStakes}
        note={stakesNote(options.actionStakes)}
        onChange={(actionStakes) => onChange({ ...options, actionStakes })}
      />
      {digital && <HintsRule options={options} onChange={onChange} />}
    </>
  );
}
