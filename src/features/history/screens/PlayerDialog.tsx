import { t } from '@lingui/core/macro';
import { Archive, ArchiveRestore, Merge } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { range } from '../../../engine/lists';
import { nameKey, tidy } from '../../../engine/text';
import { MAX_NAME_LENGTH, PLAYER_COLOURS, type Player, PlayerSchema } from '../../../records/schemas';
import { Avatar } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { LabelledGroup } from '../../../ui/LabelledGroup';
import { ListRow } from '../../../ui/ListRow';
import { NOBODY, peopleFrom } from '../../../ui/person';
import { useServices, useStore } from '../../../ui/services';
import { isolated } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { useTypedForm } from '../typed-form';
import { DeletePlayer } from './DeletePlayer';
import { PlayedEachOther, useMerge } from './MergeDialog';
import './colours.css';

const colourNames = (): string[] => [
  t`Amber`,
  t`Blue`,
  t`Pink`,
  t`Green`,
  t`Violet`,
  t`Orange`,
  t`Lime`,
  t`Cyan`,
  t`Sand`,
  t`Magenta`,
  t`Grey`,
  t`Red`,
];

const ChangesSchema = v.partial(v.pick(PlayerSchema, ['name', 'colour']));

interface PlayerDialogProps extends HistoryProps {
  /** Without one, a player is added. */
  readonly player?: Player;
  onMerge?(): void;
  onClose(): void;
}

export function PlayerDialog({ history, player, onMerge, onClose }: PlayerDialogProps): JSX.Element {
  const { toast } = useServices();
  const { players } = useStore();
  const merge = useMerge(history);
  const [created] = useState(() => players.create(''));
  const form = useTypedForm(`player.${player?.id ?? 'new'}`, ChangesSchema);
  const edited = { ...(player ?? created), ...form.changes };
  const name = tidy(edited.name);
  const key = nameKey(name);
  const renamed = key !== nameKey(player?.name ?? '');
  const namesake = renamed
    ? history.players.find((other) => other.id !== edited.id && nameKey(other.name) === key)
    : undefined;
  const look = peopleFrom([{ name }])[0] ?? NOBODY;

  function finish(): void {
    form.forget();
    onClose();
  }

  function save(): void {
    players.put({ ...edited, name });
    finish();
  }

  /** `known` includes what was typed, so Undo reverses only the archiving. */
  function toggleArchived(known: Player): void {
    players.put({ ...known, archived: !known.archived });
    const named = isolated(known.name);
    toast(known.archived ? t`${{ player: named }} is back from the archive` : t`${{ player: named }} is archived`, {
      label: t`Undo`,
      run: () => players.put(known),
    });
    finish();
  }

  function settle(known: Player): void {
    finish();
    if (player) void merge(player, known);
    else if (known.archived) toggleArchived(known);
  }

  const actions = namesake ? (
    <>
      <p role="alert">{t`There is already a player called ${{ player: history.name(namesake.id) }}.`}</p>
      {player && <PlayedEachOther history={history} pair={[player, namesake]} />}
      <Button kind="primary" onClick={() => settle(namesake)}>
        {player ? t`The same person: merge them` : t`That is who I mean`}
      </Button>
      <Button kind="outline" onClick={save}>
        {t`Another person of that name`}
      </Button>
    </>
  ) : (
    <Button kind="primary" disabled={name === ''} onClick={save}>
      {t`Save`}
    </Button>
  );

  return (
    <Dialog title={player ? t`Edit player` : t`Add a player`} onClose={onClose} actions={actions}>
      <TextField
        label={t`Name`}
        value={edited.name}
        maxLength={MAX_NAME_LENGTH}
        onInput={(typed) => form.change({ name: typed })}
      />
      <LabelledGroup label={t`Colour`} class="field">
        <div class="colours">
          {range(PLAYER_COLOURS).map((colour) => (
            <label key={colour}>
              <input
                type="radio"
                name="colour"
                aria-label={colourNames()[colour]}
                checked={colour === edited.colour}
                onChange={() => form.change({ colour })}
              />
              <Avatar person={{ ...look, colour }} size={36} />
            </label>
          ))}
        </div>
      </LabelledGroup>
      {player && history.players.length > 1 && (
        <ListRow
          Icon={Merge}
          title={t`Merge into another player`}
          note={t`For one person under two names`}
          onClick={onMerge}
        />
      )}
      {player && name !== '' && !namesake && (
        <ListRow
          Icon={player.archived ? ArchiveRestore : Archive}
          title={player.archived ? t`Bring back from the archive` : t`Archive`}
          note={
            player.archived
              ? t`Offered again when a match is set up`
              : t`Not offered for new matches. All results are kept.`
          }
          onClick={() => toggleArchived({ ...edited, name })}
        />
      )}
      {player && <DeletePlayer history={history} player={player} onDelete={finish} />}
    </Dialog>
  );
}
