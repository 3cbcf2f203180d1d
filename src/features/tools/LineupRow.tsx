import { plural, t } from '@lingui/core/macro';
import { Minus, Plus, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatLimits } from '../../engine/table';
import { LAST_LINEUP } from '../../match/last-time';
import { fitLineup, UNNAMED, withSitter } from '../../match/lineup';
import type { Sitter } from '../../records/schemas';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { KnownPlayers } from '../../ui/KnownPlayers';
import { ListRow } from '../../ui/ListRow';
import { NameForm } from '../../ui/NameForm';
import { useNameEntry } from '../../ui/name-entry';
import { peopleIn } from '../../ui/people';
import { useStore } from '../../ui/services';
import { isolated, listOf, playerCount } from '../../ui/words';

const LIMITS: SeatLimits = { min: 2, max: 20 };

/** Who is at the table. It is the lineup that set-up offers, so names are only ever entered once. */
export function useLineup(): Sitter[] {
  return fitLineup(useStore().memos.get(LAST_LINEUP), LIMITS, false);
}

/** Shows who is at the table, and opens a dialog to change it. */
export function LineupRow(): JSX.Element {
  const [open, setOpen] = useState(false);
  const { players } = useStore();
  const here = useLineup();
  const named = peopleIn(here, players.find).flatMap(({ name }, seat) => (here[seat]?.player ? [isolated(name)] : []));
  const guests = here.length - named.length;
  return (
    <div class="tool-lineup">
      <ListRow
        Icon={Users}
        title={playerCount(here.length)}
        note={listOf([...named, ...(guests > 0 ? [plural({ players: guests }, { other: '# unnamed' })] : [])])}
        onClick={() => setOpen(true)}
      />
      {open && <LineupDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

/** As `LineupRow`, where there is room only for the number. */
export function LineupButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" Icon={Users} onClick={() => setOpen(true)}>
        {playerCount(useLineup().length)}
      </Button>
      {open && <LineupDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function LineupDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const store = useStore();
  const here = useLineup();
  const entry = useNameEntry('tools', here);
  const lastGuest = here.findLastIndex(({ player }) => player === null);

  function choose(sitters: readonly Sitter[]): void {
    store.memos.set(LAST_LINEUP, [...sitters]);
  }

  function add(sitter: Sitter): void {
    choose(withSitter(here, sitter, LIMITS));
  }

  function done(): void {
    const typed = entry.take();
    if (typed === 'refused') return;
    if (typed) add(typed);
    onClose();
  }

  function toggle(player: string): void {
    const others = here.filter((sitter) => sitter.player !== player);
    choose(others.length < here.length ? others : withSitter(here, { player }, LIMITS));
  }

  return (
    <Dialog
      title={t`Who is here?`}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={done}>
          {t`Done`}
        </Button>
      }
    >
      <div class="tool-stepper">
        <IconButton
          kind="key"
          Icon={Minus}
          label={t`One fewer`}
          repeat
          disabled={here.length <= LIMITS.min}
          onClick={() => choose(here.toSpliced(lastGuest, 1))}
        />
        <output class="display">{playerCount(here.length)}</output>
        <IconButton
          kind="key"
          Icon={Plus}
          label={t`One more`}
          repeat
          disabled={here.length >= LIMITS.max}
          onClick={() => choose([...here, UNNAMED])}
        />
      </div>
      <NameForm entry={entry} onPick={add} />
      <KnownPlayers entry={entry} withSeated onPick={toggle} />
      {here.every(({ player }) => player === null) && (
        <p class="small quiet">{t`Whoever holds the phone is Player 1. Player 2 sits on their left, and so on.`}</p>
      )}
    </Dialog>
  );
}
