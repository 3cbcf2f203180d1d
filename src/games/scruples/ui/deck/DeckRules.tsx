import type { JSX } from 'preact';
import type { OptionsProps } from '../../../../game-kit/game-screens';
import { Switch } from '../../../../ui/fields';
import { ListRow } from '../../../../ui/ListRow';
import { href } from '../../../../ui/navigation';
import { countOf } from '../../../../ui/old-globals';
import { useStore } from '../../../../ui/services';
import { builtInDilemmas } from '../../dealer/box';
import type { Choices } from './choices';

export function DeckRules({ options: choices, onChange }: OptionsProps<Choices>): JSX.Element {
  const { packs } = useStore();
  const change = (part: Partial<Choices>): void => onChange({ ...choices, ...part });
  const chosen = choices.packs.filter((id) => packs.find(id));
  const ours = countOf(builtInDilemmas(choices.family).length, 'dilemma');
  return (
    <>
      <Switch
        label="Family table"
        note={
          choices.family ? `Only the ${ours} of ours that suit children.` : 'Leaves out our dilemmas for grown-ups.'
        }
        checked={choices.family}
        onChange={(family) => change({ family })}
      />
      {packs.rows.value.map(({ id, name, dilemmas }) => (
        <Switch
          key={id}
          label={name}
          note={`Your pack of ${countOf(dilemmas.length, 'dilemma')}.`}
          checked={chosen.includes(id)}
          onChange={(on) => change({ packs: on ? [...chosen, id] : chosen.filter((other) => other !== id) })}
        />
      ))}
      {chosen.length > 0 && (
        <Switch
          label="Mix in our dilemmas"
          note={`All ${ours}.`}
          checked={choices.builtIn}
          onChange={(builtIn) => change({ builtIn })}
        />
      )}
      {chosen.length > 0 && !choices.builtIn && (
        <Switch
          label="Top up a small pack"
          note="Adds just as many of ours as the table needs."
          checked={choices.topUp}
          onChange={(topUp) => change({ topUp })}
        />
      )}
      <ListRow title="Your own dilemmas" note="Write, import or share a pack" href={href('tools', 'packs')} />
    </>
  );
}
