import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Sitter } from '../../../records/schemas';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { KnownPlayers } from '../../../ui/KnownPlayers';
import { NameForm } from '../../../ui/NameForm';
import { useNameEntry } from '../../../ui/name-entry';
import { useStore } from '../../../ui/services';

interface AddPersonDialogProps {
  readonly title: string;
  /** The players who are not offered. */
  readonly taken: readonly string[];
  readonly onPick: (player: string) => void;
  readonly onClose: () => void;
}

/** Takes one name, new or known. */
export function AddPersonDialog({ title, taken, onPick, onClose }: AddPersonDialogProps): JSX.Element {
  const entry = useNameEntry(
    'room',
    taken.map((player) => ({ player })),
  );
  const nobodyToTap = useStore().players.rows.value.every(({ id, archived }) => archived || taken.includes(id));

  function pick(sitter: Sitter | null): void {
    if (sitter?.player) onPick(sitter.player);
    onClose();
  }

  function done(): void {
    const typed = entry.take();
    if (typed !== 'refused') pick(typed);
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={done}>
          {t`Done`}
        </Button>
      }
    >
      <NameForm entry={entry} onPick={pick} autoFocus={nobodyToTap} />
      <KnownPlayers entry={entry} onPick={(player) => pick({ player })} />
    </Dialog>
  );
}
