import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { OptionsProps } from '../../../../game-kit/game-screens';
import { Segmented, Switch } from '../../../../ui/fields';
import type { Setup, StandIn } from '../../dealer/setup';
import { CLAIM_CARDS, CLAIM_STAND_INS, OTHER_CARDS, OTHER_STAND_INS } from '../../dealer/setup';
import { actionText, standInName } from './action-wording';

const ACTION_SETS = [
  { key: 'claims', standIns: CLAIM_STAND_INS, cards: CLAIM_CARDS },
  { key: 'others', standIns: OTHER_STAND_INS, cards: OTHER_CARDS },
] as const;

/** The stand-in that was on that card takes this one's old place. */
function movedTo(order: readonly StandIn[], standIn: StandIn, index: number): StandIn[] {
  return order.with(order.indexOf(standIn), order[index] ?? standIn).with(index, standIn);
}

export function DeckRules({ options: setup, onChange }: OptionsProps<Setup>): JSX.Element {
  return (
    <>
      <Segmented<Setup['memory']>
        label={t`Cards you have seen`}
        choices={[
          { value: 'own', label: t`Remember them` },
          { value: 'shown', label: t`Show them` },
        ]}
        value={setup.memory}
        note={
          setup.memory === 'own'
            ? t`As with real cards: one look, and then it is up to your memory.`
            : t`The app shows the value of every face-down card that you have seen. Good for a first match.`
        }
        onChange={(memory) => onChange({ ...setup, memory })}
      />
      <h3>{t`Our own actions`}</h3>
      <p class="small quiet">{t`Only the 6 and the 7 have the publisher’s actions. These are our own: move them to other cards, or switch them off.`}</p>
      {ACTION_SETS.flatMap(({ key, standIns, cards }) =>
        standIns.map((standIn) => {
          const action = standInName(standIn);
          const on = !setup.off.includes(standIn);
          const off = on ? [...setup.off, standIn] : setup.off.filter((other) => other !== standIn);
          return (
            <div key={standIn} class="stack">
              <Switch
                label={action}
                note={actionText(standIn)}
                checked={on}
                onChange={() => onChange({ ...setup, off })}
              />
              {on && (
                <Segmented
                  label={t`The card for “${action}”`}
                  hideLabel
                  choices={cards.map((card, index) => ({ value: index, label: String(card) }))}
                  value={setup[key].indexOf(standIn)}
                  onChange={(index) => onChange({ ...setup, [key]: movedTo(setup[key], standIn, index) })}
                />
              )}
            </div>
          );
        }),
      )}
    </>
  );
}
