import { BookOpen, LogOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { present } from '../../engine/table';
import { seatingOf } from '../../game-kit/match-props';
import type { Guest } from '../../net/guest/guest';
import { codeOf } from '../../net/protocol/code';
import type { View } from '../../net/protocol/messages';
import { Dialog } from '../../ui/Dialog';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { replace, toast } from '../../ui/old-globals';
import { PersonPicker } from '../../ui/PersonPicker';
import { spaced } from './wording';

interface GuestMenuProps {
  readonly guest: Guest;
  readonly view: View;
  onClose(): void;
}

export function GuestMenu({ guest, view, onClose }: GuestMenuProps): JSX.Element {
  const seating = seatingOf(view.people);
  const watching = view.place === 'watcher';
  return (
    <Dialog title={`Room ${spaced(codeOf(guest.visit.value.room))}`} onClose={onClose}>
      <PersonPicker
        label={watching ? 'Ask for a seat' : 'Wrong seat? Ask for another'}
        seating={seating}
        seats={present(view.state.table).filter((seat) => seat !== view.place && !seating.person(seat).bot)}
        onPick={(seat) => {
          guest.ask(seat);
          onClose();
          toast('Waiting for the table phone to let you in.');
        }}
      />
      <div class="stack">
        <ListRow Icon={BookOpen} title="Rules" href={href('rules', view.game)} />
        <ListRow
          Icon={LogOut}
          title="Leave the room"
          note={watching ? undefined : 'Your seat plays on at the table phone'}
          onClick={() => {
            guest.leave();
            replace('#/');
          }}
        />
      </div>
    </Dialog>
  );
}
