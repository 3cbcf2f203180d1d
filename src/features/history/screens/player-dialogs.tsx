import { Archive, ArchiveRestore, Merge } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../engine/lists';
import { nameKey, tidy } from '../../../engine/text';
import { MAX_NAME_LENGTH, PLAYER_COLOURS, type Player } from '../../../records/schemas';
import { newPlayer, roster } from '../../../storage/players';
import { Avatar } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { ListRow } from '../../../ui/ListRow';
import { replace, toast } from '../../../ui/old-globals';
import { NOBODY, peopleFrom } from '../../../ui/person';
import { matchCount } from '../../../ui/words';
import { attemptWithUndo } from '../attempt';
import { mergePlayers } from '../edits';
import type { Ledger, LedgerProps } from '../ledger';
import { satIn } from '../statistics/contest';
import { PlayerChoice } from './PlayerChoice';
import './colours.css';

const COLOUR_NAMES = [
  'Amber',
  'Blue',
  'Pink',
  'Green',
  'Violet',
  'Orange',
  'Lime',
  'Cyan',
  'Sand',
  'Magenta',
  'Grey',
  'Red',
];

async function merge(ledger: Ledger, from: Player, into: Player): Promise<void> {
  const done = `${ledger.name(from.id)} merged into ${ledger.name(into.id)}`;
  if (await attemptWithUndo(done, () => mergePlayers(from, into))) replace(ledger.link('player', into.id));
}

function SatTogether({ ledger, pair }: LedgerProps & { readonly pair: readonly Player[] }): JSX.Element | null {
  const together = ledger.results.filter((result) => pair.every(({ id }) => satIn(result, id)));
  if (together.length === 0) return null;
  return (
    <p role="alert">
      These two sat at the same table in {matchCount(together.length)}, so they may well be two people. There only the
      better seat would count.
    </p>
  );
}

interface PlayerDialogProps extends LedgerProps {
  /** Without one, a player is added. */
  readonly player?: Player;
  onMerge?(): void;
  onClose(): void;
}

export function PlayerDialog({ ledger, player, onMerge, onClose }: PlayerDialogProps): JSX.Element {
  const [edited, setEdited] = useState(() => player ?? newPlayer(''));
  const name = tidy(edited.name);
  const key = nameKey(name);
  const renamed = key !== nameKey(player?.name ?? '');
  const namesake = renamed
    ? ledger.players.find((other) => other.id !== edited.id && nameKey(other.name) === key)
    : undefined;
  const look = peopleFrom([{ name }])[0] ?? NOBODY;

  function save(): void {
    roster.put({ ...edited, name });
    onClose();
  }

  function bringBack(known: Player): void {
    if (known.archived) toggleArchived(known);
    else onClose();
  }

  function toggleArchived(known: Player): void {
    roster.put({ ...known, archived: !known.archived });
    toast(`${ledger.name(known.id)} ${known.archived ? 'is back' : 'archived'}`, {
      label: 'Undo',
      run: () => roster.put(known),
    });
    onClose();
  }

  const actions = namesake ? (
    <>
      <p role="alert">There is already a player called {ledger.name(namesake.id)}.</p>
      {player && <SatTogether ledger={ledger} pair={[player, namesake]} />}
      <Button kind="primary" onClick={() => (player ? merge(ledger, player, namesake) : bringBack(namesake))}>
        {player ? 'The same person: merge them' : 'That is who I mean'}
      </Button>
      <Button kind="outline" onClick={save}>
        Another person of that name
      </Button>
    </>
  ) : (
    <Button kind="primary" disabled={name === ''} onClick={save}>
      Save
    </Button>
  );

  return (
    <Dialog title={player ? 'Edit player' : 'Add a player'} onClose={onClose} actions={actions}>
      <TextField
        label="Name"
        value={edited.name}
        maxLength={MAX_NAME_LENGTH}
        onInput={(typed) => setEdited({ ...edited, name: typed })}
      />
      <fieldset class="field">
        <legend class="field-label">Colour</legend>
        <div class="colours">
          {range(PLAYER_COLOURS).map((colour) => (
            <label key={colour}>
              <input
                type="radio"
                name="colour"
                aria-label={COLOUR_NAMES[colour]}
                checked={colour === edited.colour}
                onChange={() => setEdited({ ...edited, colour })}
              />
              <Avatar person={{ ...look, colour }} size={36} />
            </label>
          ))}
        </div>
      </fieldset>
      {player && ledger.players.length > 1 && (
        <ListRow
          Icon={Merge}
          title="Merge into another player"
          note="For one person under two names"
          onClick={onMerge}
        />
      )}
      {player && (
        <ListRow
          Icon={player.archived ? ArchiveRestore : Archive}
          title={player.archived ? 'Bring back from the archive' : 'Archive'}
          note={
            player.archived
              ? 'Offered again when a match is set up'
              : 'No longer offered for a match; every result stays'
          }
          onClick={() => toggleArchived(player)}
        />
      )}
    </Dialog>
  );
}

export function MergeDialog({
  ledger,
  player,
  onClose,
}: LedgerProps & { readonly player: Player; onClose(): void }): JSX.Element {
  const [chosen, setChosen] = useState('');
  const into = ledger.player(chosen);
  const name = ledger.name(player.id);
  return (
    <Dialog
      title={`Merge ${name}`}
      onClose={onClose}
      actions={
        <Button kind="primary" disabled={!into} onClick={() => into && merge(ledger, player, into)}>
          {into ? `Merge into ${ledger.name(into.id)}` : 'Merge'}
        </Button>
      }
    >
      <PlayerChoice
        ledger={ledger}
        label={`Every result of ${name} goes to`}
        chosen={[chosen]}
        without={[player.id]}
        onPick={setChosen}
      />
      {into && <SatTogether ledger={ledger} pair={[player, into]} />}
    </Dialog>
  );
}
