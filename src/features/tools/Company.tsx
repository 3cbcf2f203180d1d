import { Minus, Plus, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../engine/lists';
import type { SeatLimits } from '../../engine/table';
import { seatingOf } from '../../game-kit/match-props';
import { LAST_LINEUP } from '../../match/last-time';
import { fitGroup, GUEST, withSitter } from '../../match/lineup';
import type { Sitter } from '../../records/schemas';
import { remembered } from '../../storage/memos';
import { roster } from '../../storage/players';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { ListRow } from '../../ui/ListRow';
import { NameForm } from '../../ui/NameForm';
import { countOf } from '../../ui/old-globals';
import { PersonPicker } from '../../ui/PersonPicker';
import { peopleIn } from '../../ui/people';
import { isolated, listOf } from '../../ui/words';

const LIMITS: SeatLimits = { min: 2, max: 20 };

/** Who is at the table. It is the group that set-up offers, so names are only ever entered once. */
export function company(): Sitter[] {
  return fitGroup(remembered.get(LAST_LINEUP), LIMITS, false);
}

function choose(sitters: readonly Sitter[]): void {
  remembered.set(LAST_LINEUP, [...sitters]);
}

function toggle(player: string): void {
  const here = company();
  const others = here.filter((sitter) => sitter.player !== player);
  choose(others.length < here.length ? others : withSitter(here, { player }, LIMITS));
}

export function CompanyRow(): JSX.Element {
  const [open, setOpen] = useState(false);
  const here = company();
  const named = peopleIn(here, roster.find).flatMap(({ name }, seat) => (here[seat]?.player ? [isolated(name)] : []));
  const guests = here.length - named.length;
  return (
    <div class="tool-company">
      <ListRow
        Icon={Users}
        title={countOf(here.length, 'player')}
        note={listOf([...named, ...(guests > 0 ? [`${guests} unnamed`] : [])])}
        onClick={() => setOpen(true)}
      />
      {open && <CompanyDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

function CompanyDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const here = company();
  const isHere = (id: string | undefined): boolean => here.some(({ player }) => player === id);
  const players = roster.rows.value
    .filter(({ id, archived }) => !archived || isHere(id))
    .sort((one, other) => one.name.localeCompare(other.name));
  const seats = range(players.length);
  const lastGuest = here.findLastIndex(({ player }) => player === null);
  return (
    <Dialog
      title="Who is here?"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div class="tool-stepper">
        <IconButton
          kind="key"
          Icon={Minus}
          label="One fewer"
          repeat
          disabled={here.length <= LIMITS.min}
          onClick={() => choose(here.toSpliced(lastGuest, 1))}
        />
        <output class="display">{countOf(here.length, 'player')}</output>
        <IconButton
          kind="key"
          Icon={Plus}
          label="One more"
          repeat
          disabled={here.length >= LIMITS.max}
          onClick={() => choose([...here, GUEST])}
        />
      </div>
      {players.length > 0 ? (
        <PersonPicker
          label="Names, if you like"
          seating={seatingOf(
            peopleIn(
              players.map(({ id }) => ({ player: id })),
              roster.find,
            ),
          )}
          seats={seats}
          selected={seats.filter((seat) => isHere(players[seat]?.id))}
          onPick={(seat) => players[seat] && toggle(players[seat].id)}
        />
      ) : (
        <p class="small quiet">Whoever holds the phone is Player 1; count on to the left.</p>
      )}
      <NameForm seated={here} onPick={(sitter) => choose(withSitter(here, sitter, LIMITS))} />
    </Dialog>
  );
}
