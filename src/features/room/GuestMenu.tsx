import { t } from '@lingui/core/macro';
import { BookOpen, ChartLine, LogOut, Tv, UserPen, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { present } from '../../engine/table';
import type { Guest } from '../../net/guest/guest';
import type { View } from '../../net/protocol/view';
import { Dialog } from '../../ui/Dialog';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { PersonPicker } from '../../ui/PersonPicker';
import { useServices } from '../../ui/services';
import { namesWithPhones, OwnNameForm } from './OwnNameForm';
import { PeopleHere } from './PeopleHere';
import { RoomResults } from './RoomResults';
import { seatingFrom } from './view-wording';
import { roomTitle } from './wording';

interface GuestMenuProps {
  readonly guest: Guest;
  /** Null between matches. */
  readonly view: View | null;
  onClose(): void;
}

export function GuestMenu({ guest, view, onClose }: GuestMenuProps): JSX.Element {
  const { replace, toast } = useServices();
  const [page, setPage] = useState<'menu' | 'tonight' | 'name'>('menu');
  const { people = [], me = null, watching = false } = guest.room.value ?? {};
  const seated = view !== null && view.seat !== 'watcher';
  const back = (): void => setPage('menu');

  function asked(): void {
    onClose();
    toast(t`Waiting for the table phone to let you in.`);
  }

  if (page === 'tonight') {
    return (
      <Dialog key={page} title={t`Tonight`} onClose={back}>
        <RoomResults guest={guest} />
        <PeopleHere people={people} me={me} />
      </Dialog>
    );
  }
  if (page === 'name') {
    return (
      <Dialog key={page} title={t`Who are you?`} onClose={back}>
        <OwnNameForm
          taken={namesWithPhones({ people, me })}
          autoFocus
          onSubmit={(name) => {
            guest.requestName(name);
            asked();
          }}
        />
      </Dialog>
    );
  }
  return (
    <Dialog key={page} title={roomTitle(guest.session.value.room)} onClose={onClose}>
      {view?.ending === null && <SeatRequest guest={guest} view={view} onAsked={asked} />}
      <div class="stack">
        {view && (
          <ListRow
            Icon={Users}
            title={t`Tonight`}
            note={t`Results so far, and who is here`}
            onClick={() => setPage('tonight')}
          />
        )}
        <ListRow Icon={BookOpen} title={t`Rules`} href={view ? href('rules', view.game) : '#/rules'} />
        {!view && !watching && <ListRow Icon={ChartLine} title={t`Your history`} href="#/history" />}
        {!seated && (
          <ListRow
            Icon={UserPen}
            title={me === null ? t`Join with your name` : t`Use another name`}
            onClick={() => setPage('name')}
          />
        )}
        {!seated && !watching && (
          <ListRow
            Icon={Tv}
            title={t`Just watch`}
            note={t`For a television or a shared tablet`}
            onClick={() => {
              guest.requestSeat('watcher');
              asked();
            }}
          />
        )}
        <ListRow
          Icon={LogOut}
          title={t`Leave the room`}
          note={seated && !view.ending ? t`You can go on playing on the table phone` : undefined}
          onClick={() => {
            guest.leave();
            replace('#/');
          }}
        />
      </div>
    </Dialog>
  );
}

interface SeatRequestProps {
  readonly guest: Guest;
  readonly view: View;
  onAsked(): void;
}

function SeatRequest({ guest, view, onAsked }: SeatRequestProps): JSX.Element {
  const seating = seatingFrom(view.lineup);
  return (
    <PersonPicker
      label={view.seat === 'watcher' ? t`Ask for a seat` : t`Wrong seat? Ask for another`}
      seating={seating}
      seats={present(view.state.table).filter((seat) => seat !== view.seat && !seating.person(seat).bot)}
      onPick={(seat) => {
        guest.requestSeat(seat);
        onAsked();
      }}
    />
  );
}
