import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { OptionsProps } from '../../../../game-kit/game-screens';
import { Switch } from '../../../../ui/fields';
import { ListRow } from '../../../../ui/ListRow';
import { href } from '../../../../ui/navigation';
import { useStore } from '../../../../ui/services';
import { builtInDilemmas } from '../../dealer/deck-setup';
import { packName } from '../packs/pack-name';
import type { Choices } from './choices';

export function DeckRules({ options: choices, onChange }: OptionsProps<Choices>): JSX.Element {
  const { packs } = useStore();
  const change = (part: Partial<Choices>): void => onChange({ ...choices, ...part });
  const chosen = choices.packs.filter((id) => packs.find(id));
  const builtInCount = builtInDilemmas(choices.family).length;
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
      {chosen.length > 0 && (
        <Switch
          label={t`Mix in the built-in dilemmas`}
          note={plural(builtInCount, { one: 'Adds # dilemma.', other: 'Adds all # dilemmas.' })}
          checked={choices.builtIn}
          onChange={(builtIn) => change({ builtIn })}
        />
      )}
      {chosen.length > 0 && !choices.builtIn && (
        <Switch
          label={t`Top up a small pack`}
          note={t`Adds only as many built-in dilemmas as the match needs.`}
          checked={choices.topUp}
          onChange={(topUp) => change({ topUp })}
        />
      )}
      <ListRow title={t`Your own dilemmas`} note={t`Write, import or share a pack`} href={href('tools', 'packs')} />
    </>
  );
}
