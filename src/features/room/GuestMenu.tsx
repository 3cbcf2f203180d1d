import { t } from '@lingui/core/macro';
import { BookOpen, LogOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { present } from '../../engine/table';
import type { Guest } from '../../net/guest/guest';
import type { View } from '../../net/protocol/view';
import { Dialog } from '../../ui/Dialog';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { PersonPicker } from '../../ui/PersonPicker';
import { useServices } from '../../ui/services';
import { seatingFrom } from './view-wording';
import { roomTitle } from './wording';

interface GuestMenuProps {
  readonly guest: Guest;
  readonly view: View;
  onClose(): void;
}

export function GuestMenu({ guest, view, onClose }: GuestMenuProps): JSX.Element {
  const { replace, toast } = useServices();
  const seating = seatingFrom(view.lineup);
  const watching = view.seat === 'watcher';
  return (
    <Dialog title={roomTitle(guest.session.value.room)} onClose={onClose}>
      <PersonPicker
        label={watching ? t`Ask for a seat` : t`Wrong seat? Ask for another`}
        seating={seating}
        seats={present(view.state.table).filter((seat) => seat !== view.seat && !seating.person(seat).bot)}
        onPick={(seat) => {
          guest.requestSeat(seat);
          onClose();
          toast(t`Waiting for the table phone to let you in.`);
        }}
      />
      <div class="stack">
        <ListRow Icon={BookOpen} title={t`Rules`} href={href('rules', view.game)} />
        <ListRow
          Icon={LogOut}
          title={t`Leave the room`}
          note={watching ? undefined : t`You can go on playing on the table phone`}
          onClick={() => {
            guest.leave();
            replace('#/');
          }}
        />
      </div>
    </Dialog>
  );
}
