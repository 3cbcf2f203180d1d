import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HintsRule } from '../../../game-kit/coach/HintsRule';
import type { OptionsProps } from '../../../game-kit/game-screens';
import { Segmented, TextField } from '../../../ui/fields';
import { ListRow } from '../../../ui/ListRow';
import { NumberDialog } from '../../../ui/NumberPad';
import type { DeckKind } from '../rules/cards';
import { HIGHEST_TARGET, LONGEST_FORFEIT, type Options, USUAL_TARGET } from '../rules/options';
import { pointsText } from './wording';

function strictnessNote(strictness: Options['strictness']): string {
  return {
    strict: t`Only sets and runs pass without a vote.`,
    standard: t`Sets, runs and famous patterns such as primes pass without a vote.`,
    loose: t`Every pattern that the app knows passes without a vote.`,
  }[strictness];
}

/** The forfeit changes from match to match, so it is on the set-up screen itself. */
export function Setup({ options, onChange }: OptionsProps<Options>): JSX.Element {
  return (
    <>
      <TextField
        label={t`Forfeit (optional)`}
        placeholder={t`the dishes, the next round…`}
        value={options.forfeit}
        maxLength={LONGEST_FORFEIT}
        onInput={(forfeit) => onChange({ ...options, forfeit })}
      />
      {options.forfeit.trim() && (
        <Segmented<Options['payer']>
          label={t`Who owes it to the winner`}
          choices={[
            { value: 'big-loser', label: t`The Big Loser` },
            { value: 'everyone-else', label: t`Everyone else` },
          ]}
          value={options.payer}
          note={options.payer === 'big-loser' ? t`The Big Loser is whoever ends with the most points.` : undefined}
          onChange={(payer) => onChange({ ...options, payer })}
        />
      )}
    </>
  );
}

export function HouseRules({
  options,
  digital,
  onChange,
}: OptionsProps<Options> & { readonly digital: boolean }): JSX.Element {
  const [typing, setTyping] = useState(false);
  const set = (change: Partial<Options>): void => onChange({ ...options, ...change });
  const isUsual = options.target === USUAL_TARGET[options.deck];
  return (
    <>
      <Segmented<DeckKind>
        label={t({ message: 'Deck', context: 'all the cards of a game' })}
        choices={[
          { value: '120-cards', label: t`120 cards` },
          { value: '90-cards', label: t`90 cards` },
        ]}
        value={options.deck}
        note={
          options.deck === '120-cards' ? t`Cards from 0 to 20.` : t`Cards from 0 to 14. Higher rolls are rolled again.`
        }
        onChange={(deck) => set({ deck, target: isUsual ? USUAL_TARGET[deck] : options.target })}
      />
      <ListRow title={t`Target`} note={pointsText(options.target)} onClick={() => setTyping(true)} />
      <Segmented<Options['strictness']>
        label={t`Judging`}
        choices={[
          { value: 'strict', label: t`Strict` },
          { value: 'standard', label: t`Standard` },
          { value: 'loose', label: t`Loose` },
        ]}
        value={options.strictness}
        note={strictnessNote(options.strictness)}
        onChange={(strictness) => set({ strictness })}
      />
      <Segmented<Options['refill']>
        label={t`Refill a hand to 7`}
        choices={[
          { value: 'when-empty', label: t`When empty` },
          { value: 'every-turn', label: t`Every turn` },
        ]}
        value={options.refill}
        onChange={(refill) => set({ refill })}
      />
      {!digital && (
        <Segmented<Options['die']>
          label={t`Die`}
          choices={[
            { value: 'app', label: t`The app rolls` },
            { value: 'real', label: t`A real d20` },
          ]}
          value={options.die}
          note={options.die === 'real' ? t`The app asks for the roll only when someone melds.` : undefined}
          onChange={(die) => set({ die })}
        />
      )}
      {digital && <HintsRule options={options} onChange={onChange} />}
      {typing && (
        <NumberDialog
          title={t`Target`}
          initial={options.target}
          objection={(target) =>
            target < 1 || target > HIGHEST_TARGET ? t`From 1 to ${{ highest: HIGHEST_TARGET }}.` : null
          }
          onDone={(target) => {
            set({ target });
            setTyping(false);
          }}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}
