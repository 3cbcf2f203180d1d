import { plural, t } from '@lingui/core/macro';
import { Archive, ArchiveRestore, Merge } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../engine/lists';
import { nameKey, tidy } from '../../../engine/text';
import { MAX_NAME_LENGTH, PLAYER_COLOURS, type Player } from '../../../records/schemas';
import { playedIn } from '../../../records/statistics/counted-match';
import { mergePlayers } from '../../../storage/edits';
import { Avatar } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { ListRow } from '../../../ui/ListRow';
import { NOBODY, peopleFrom } from '../../../ui/person';
import { tryEditWithUndo } from '../../../ui/results/try-edit';
import { useServices, useStore } from '../../../ui/services';
import type { HistoryProps, ShownHistory } from '../shown-history';
import { PlayerChoice } from './PlayerChoice';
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

function useMerge(history: ShownHistory): (from: Player, into: Player) => Promise<void> {
  const store = useStore();
  const { toast, replace } = useServices();
  return async (from, into) => {
    const done = t`${{ merged: history.name(from.id) }} merged into ${{ player: history.name(into.id) }}`;
    if (await tryEditWithUndo(toast, done, () => mergePlayers(store, from.id, into.id)))
      replace(history.link('player', into.id));
  };
}

function PlayedEachOther({ history, pair }: HistoryProps & { readonly pair: readonly Player[] }): JSX.Element | null {
  const together = history.results.filter((result) => pair.every(({ id }) => playedIn(result, id)));
  if (together.length === 0) return null;
  return (
    <p role="alert">
      {plural(
        { matches: together.length },
        {
          one: 'These two played each other in # match, so they may be two people. If you merge them, their better result in that match counts.',
          other:
            'These two played each other in # matches, so they may be two people. If you merge them, their better result in each of those counts.',
        },
      )}
    </p>
  );
}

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
  const [edited, setEdited] = useState(() => player ?? players.create(''));
  const name = tidy(edited.name);
  const key = nameKey(name);
  const renamed = key !== nameKey(player?.name ?? '');
  const namesake = renamed
    ? history.players.find((other) => other.id !== edited.id && nameKey(other.name) === key)
    : undefined;
  const look = peopleFrom([{ name }])[0] ?? NOBODY;

  function save(): void {
    players.put({ ...edited, name });
    onClose();
  }

  function bringBack(known: Player): void {
    if (known.archived) toggleArchived(known);
    else onClose();
  }

  function toggleArchived(known: Player): void {
    players.put({ ...known, archived: !known.archived });
    const named = history.name(known.id);
    toast(known.archived ? t`${{ player: named }} is back from the archive` : t`${{ player: named }} is archived`, {
      label: t`Undo`,
      run: () => players.put(known),
    });
    onClose();
  }

  const actions = namesake ? (
    <>
      <p role="alert">{t`There is already a player called ${{ player: history.name(namesake.id) }}.`}</p>
      {player && <PlayedEachOther history={history} pair={[player, namesake]} />}
      <Button kind="primary" onClick={() => (player ? merge(player, namesake) : bringBack(namesake))}>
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
        onInput={(typed) => setEdited({ ...edited, name: typed })}
      />
      <fieldset class="field">
        <legend class="field-label">{t`Colour`}</legend>
        <div class="colours">
          {range(PLAYER_COLOURS).map((colour) => (
            <label key={colour}>
              <input
                type="radio"
                name="colour"
                aria-label={colourNames()[colour]}
                checked={colour === edited.colour}
                onChange={() => setEdited({ ...edited, colour })}
              />
              <Avatar person={{ ...look, colour }} size={36} />
            </label>
          ))}
        </div>
      </fieldset>
      {player && history.players.length > 1 && (
        <ListRow
          Icon={Merge}
          title={t`Merge into another player`}
          note={t`For one person under two names`}
          onClick={onMerge}
        />
      )}
      {player && (
        <ListRow
          Icon={player.archived ? ArchiveRestore : Archive}
          title={player.archived ? t`Bring back from the archive` : t`Archive`}
          note={
            player.archived
              ? t`Offered again when a match is set up`
              : t`Not offered for new matches. All results are kept.`
          }
          onClick={() => toggleArchived(player)}
        />
      )}
    </Dialog>
  );
}

export function MergeDialog({
  history,
  player,
  onClose,
}: HistoryProps & { readonly player: Player; onClose(): void }): JSX.Element {
  const merge = useMerge(history);
  const [chosen, setChosen] = useState('');
  const into = history.player(chosen);
  const name = history.name(player.id);
  return (
    <Dialog
      title={t`Merge ${{ player: name }}`}
      onClose={onClose}
      actions={
        <Button kind="primary" disabled={!into} onClick={() => into && merge(player, into)}>
          {into ? t`Merge into ${{ player: history.name(into.id) }}` : t`Merge`}
        </Button>
      }
    >
      <PlayerChoice
        history={history}
        label={t`Who should get all of ${{ player: name }}’s results?`}
        chosen={[chosen]}
        without={[player.id]}
        onPick={setChosen}
      />
      {into && <PlayedEachOther history={history} pair={[player, into]} />}
    </Dialog>
  );
}
