import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OptionsProps } from '../../../game-kit/game-screens';
import { Segmented, TextField } from '../../../ui/fields';
import { ListRow } from '../../../ui/ListRow';
import { NumberDialog } from '../../../ui/NumberPad';
import type { Deck } from '../rules/cards';
import { HIGHEST_TARGET, LONGEST_FORFEIT, type Options, USUAL_TARGET } from '../rules/options';
import { pointsText } from './wording';

const STRICTNESS_NOTES: Readonly<Record<Options['strictness'], string>> = {
  strict: 'Only sets and runs pass without a vote.',
  standard: 'Sets, runs and famous patterns such as primes pass without a vote.',
  loose: 'Whatever the app can prove passes without a vote.',
};

/** The forfeit is settled afresh for most matches, so it stands on the set-up screen itself. */
export function Setup({ options, onChange }: OptionsProps<Options>): JSX.Element {
  return (
    <>
      <TextField
        label="Forfeit (optional)"
        placeholder="the dishes, the next round…"
        value={options.forfeit}
        maxLength={LONGEST_FORFEIT}
        onInput={(forfeit) => onChange({ ...options, forfeit })}
      />
      {options.forfeit.trim() && (
        <Segmented<Options['payer']>
          label="Who owes it to the winner"
          choices={[
            { value: 'big-loser', label: 'The Big Loser' },
            { value: 'everyone-else', label: 'Everyone else' },
          ]}
          value={options.payer}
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
      <Segmented<Deck>
        label="Deck"
        choices={[
          { value: '120-cards', label: '120 cards' },
          { value: '90-cards', label: '90 cards' },
        ]}
        value={options.deck}
        note={
          options.deck === '120-cards' ? 'Cards from 0 to 20.' : 'Cards from 0 to 14. Higher rolls are rolled again.'
        }
        onChange={(deck) => set({ deck, target: isUsual ? USUAL_TARGET[deck] : options.target })}
      />
      <ListRow title="Target" note={pointsText(options.target)} onClick={() => setTyping(true)} />
      <Segmented<Options['strictness']>
        label="Judging"
        choices={[
          { value: 'strict', label: 'Strict' },
          { value: 'standard', label: 'Standard' },
          { value: 'loose', label: 'Loose' },
        ]}
        value={options.strictness}
        note={STRICTNESS_NOTES[options.strictness]}
        onChange={(strictness) => set({ strictness })}
      />
      <Segmented<Options['refill']>
        label="Refill a hand to 7"
        choices={[
          { value: 'when-empty', label: 'When empty' },
          { value: 'every-turn', label: 'Every turn' },
        ]}
        value={options.refill}
        onChange={(refill) => set({ refill })}
      />
      {!digital && (
        <Segmented<Options['die']>
          label="Die"
          choices={[
            { value: 'app', label: 'The app rolls' },
            { value: 'real', label: 'A real d20' },
          ]}
          value={options.die}
          note={options.die === 'real' ? 'The app asks for the roll only when someone melds.' : undefined}
          onChange={(die) => set({ die })}
        />
      )}
      {typing && (
        <NumberDialog
          title="Target"
          initial={options.target}
          objection={(target) => (target < 1 || target > HIGHEST_TARGET ? `From 1 to ${HIGHEST_TARGET}.` : null)}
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
