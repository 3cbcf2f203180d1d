import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { OptionsProps } from '../../../../game-kit/game-screens';
import { Switch } from '../../../../ui/fields';
import { ListRow } from '../../../../ui/ListRow';
import { href } from '../../../../ui/navigation';
import { useStore } from '../../../../ui/services';
import { builtInDilemmas } from '../../dealer/deck-setup';
import { BOLD_PACK } from '../../dilemmas/built-in';
import { packName } from '../packs/pack-name';
import { type Choices, inEffect } from './choices';
import { Topics } from './Topics';

export function DeckRules({ options: choices, onChange }: OptionsProps<Choices>): JSX.Element {
  const store = useStore();
  const { bold, anyPack, builtIn } = inEffect(choices, store);
  const { packs } = store;
  const change = (part: Partial<Choices>): void => onChange({ ...choices, ...part });
  const chosen = choices.packs.filter((id) => packs.find(id));
  const builtInCount = builtInDilemmas(choices).length;
  return (
    <>
      <Switch
        label={t`Family table`}
        note={
          choices.family
            ? plural(builtInCount, {
                one: 'Only the # built-in dilemma that suits children.',
                other: 'Only the # built-in dilemmas that suit children.',
              })
            : t`Leaves out the built-in dilemmas for grown-ups.`
        }
        checked={choices.family}
        onChange={(family) => change({ family })}
      />
      {(builtIn || choices.topUp) && (
        <Topics family={choices.family} leftOut={choices.leftOut} onChange={(leftOut) => change({ leftOut })} />
      )}
      {!choices.family && (
        <Switch
          label={t`Bold pack`}
          note={plural(
            { dilemmas: BOLD_PACK.length },
            { other: '# dilemmas about affairs, money, death and each other. For adults who know each other well.' },
          )}
          checked={bold}
          onChange={(on) => change({ bold: on })}
        />
      )}
      {packs.rows.value.map(({ id, name, dilemmas }) => (
        <Switch
          key={id}
          label={packName(name)}
          note={plural(
            { dilemmas: dilemmas.length },
            { one: 'Your pack of # dilemma.', other: 'Your pack of # dilemmas.' },
          )}
          checked={chosen.includes(id)}
          onChange={(on) => change({ packs: on ? [...chosen, id] : chosen.filter((other) => other !== id) })}
        />
      ))}
      {anyPack && (
        <Switch
          label={t`Mix in the built-in dilemmas`}
          note={t`Every other card comes from your packs, while they last.`}
          checked={choices.builtIn}
          onChange={(builtIn) => change({ builtIn })}
        />
      )}
      {anyPack && !choices.builtIn && (
        <Switch
          label={t`Top up a small pack`}
          note={t`Built-in dilemmas follow when your packs run out.`}
          checked={choices.topUp}
          onChange={(topUp) => change({ topUp })}
        />
      )}
      <ListRow title={t`Your own dilemmas`} note={t`Write, import or share a pack`} href={href('tools', 'packs')} />
    </>
  );
}
