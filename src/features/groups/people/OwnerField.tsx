import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { tidy } from '../../../engine/text';
import { MAX_NAME_LENGTH, type Player } from '../../../records/schemas';
import type { Group } from '../../../storage/groups';
import type { Players } from '../../../storage/players';
import { TextField } from '../../../ui/fields';
import { Select } from '../../../ui/Select';
import { alphabetical } from '../../../ui/words';

/** Whose phone this is: a player, a name that is being typed, or nobody yet. */
export type Owner = { readonly player: string } | { readonly typed: string } | null;

interface OwnerFieldProps {
  readonly players: readonly Player[];
  readonly owner: Owner;
  onChange(owner: Owner): void;
}

export function OwnerField({ players, owner, onChange }: OwnerFieldProps): JSX.Element {
  const typed = owner && 'typed' in owner ? owner.typed : undefined;
  const chosen = owner && 'player' in owner ? owner.player : undefined;
  const sorted = players.toSorted((one, other) => alphabetical(one.name, other.name));
  return (
    <>
      {players.length > 0 && (
        <Select<Owner>
          label={t`Which one is you?`}
          choices={[
            { value: null, label: t`Choose…` },
            ...sorted.map(({ id, name }) => ({ value: { player: id }, label: name })),
            { value: { typed: '' }, label: t`None of these` },
          ]}
          isChosen={(value) =>
            value === null ? owner === null : 'typed' in value ? typed !== undefined : value.player === chosen
          }
          onChange={onChange}
        />
      )}
      {(typed !== undefined || players.length === 0) && (
        <TextField
          label={t`Your name`}
          value={typed ?? ''}
          maxLength={MAX_NAME_LENGTH}
          onInput={(name) => onChange({ typed: name })}
        />
      )}
    </>
  );
}

export function initialOwner(group: Group | undefined, players: Players): Owner {
  const player = group?.owner && players.find(group.owner);
  return player ? { player: player.id } : null;
}

/** The owner's player, who is added if their name is new. */
export function enrolOwner(players: Players, owner: Owner): string | undefined {
  if (!owner || 'player' in owner) return owner?.player;
  return tidy(owner.typed) ? (players.everNamed(owner.typed) ?? players.enrol(owner.typed)).id : undefined;
}
