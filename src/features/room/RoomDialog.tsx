import { plural, t } from '@lingui/core/macro';
import { Tv, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { present, type Seat } from '../../engine/table';
import type { Room } from '../../net/host/current-room';
import { Avatar } from '../../ui/Avatar';
import { Button, IconButton } from '../../ui/Button';
import { ConfirmDialog, Dialog } from '../../ui/Dialog';
import { Switch } from '../../ui/fields';
import { dotted } from '../../ui/words';
import { Invite } from './Invite';
import { awaitedSeatsIn, describeRequest, type Presence, presenceOf } from './presence';

interface RoomProps {
  readonly room: Room;
}

interface RoomDialogProps extends RoomProps {
  readonly onClose: () => void;
  readonly onCloseRoom: () => void;
}

export function RoomDialog({ room, onClose, onCloseRoom }: RoomDialogProps): JSX.Element {
  const [closing, setClosing] = useState(false);
  const { host, match } = room;
  const seatRequests = host.seatRequests.value;
  const watchers = host.connectedSeats.value.filter((seat) => seat === 'watcher').length;
  // The button that lets everyone in skips a seat that has a phone already, or that two phones ask for.
  const uncontested = seatRequests.filter(
    ({ requestedSeat }) =>
      typeof requestedSeat !== 'number' ||
      (presenceOf(room, requestedSeat) === 'here' &&
        seatRequests.filter((other) => other.requestedSeat === requestedSeat).length === 1),
  );

  function close(): void {
    onClose();
    onCloseRoom();
  }

  if (closing) {
    return (
      <ConfirmDialog
        title={t`Close the room?`}
        confirm={t`Close the room`}
        danger
        onConfirm={close}
        onClose={() => setClosing(false)}
      >
        <p>{t`Every other phone is disconnected. The match goes on, on this phone.`}</p>
      </ConfirmDialog>
    );
  }
  return (
    <Dialog
      title={t`Room`}
      onClose={onClose}
      actions={
        <div class="row">
          <Button kind="outline" onClick={host.seatTokens.value.length > 0 ? () => setClosing(true) : close}>
            {t`Close the room`}
          </Button>
          {uncontested.length > 0 ? (
            <Button kind="primary" onClick={() => uncontested.forEach(host.letIn, host)}>
              {plural({ phones: uncontested.length }, { one: 'Let in # phone', other: 'Let in # phones' })}
            </Button>
          ) : (
            <Button kind="primary" onClick={onClose}>
              {t`Done`}
            </Button>
          )}
        </div>
      }
    >
      <Invite host={host} />
      <ul class="room-rows" aria-label={t`Seats`}>
        {seatRequests.map((request) => (
          <li key={request.connection} class="room-request">
            <p>{describeRequest(room, request)}</p>
            <Button kind="quiet" onClick={() => host.letIn(request)}>
              {t`Let in`}
            </Button>
            <IconButton Icon={X} label={t`Do not let in`} onClick={() => host.refuseRequest(request)} />
          </li>
        ))}
        {present(match.position.value.state.table).map((seat) => (
          <SeatRow key={seat} room={room} seat={seat} />
        ))}
        {watchers > 0 && (
          <li>
            <Tv size={28} aria-hidden />
            <p>{plural(watchers, { one: '# watcher', other: '# watchers' })}</p>
            <IconButton Icon={X} label={t`Remove the watchers`} onClick={() => host.removePhonesIn('watcher')} />
          </li>
        )}
      </ul>
      <OwnHand room={room} />
    </Dialog>
  );
}

function presenceText(presence: Presence): string {
  return { here: t`On this phone`, connected: t`Connected`, away: t`Phone away` }[presence];
}

function SeatRow({ room, seat }: RoomProps & { readonly seat: Seat }): JSX.Element {
  const { host, match } = room;
  const person = match.seating.value.person(seat);
  const player = match.seating.value.name(seat);
  const presence = presenceOf(room, seat);
  return (
    <li>
      <Avatar person={person} size={28} />
      <p>
        <bdi class="one-line">{person.name}</bdi>{' '}
        <span class={`small room-${presence}`}>
          {dotted(person.bot ? t`Bot` : presenceText(presence), awaitedSeatsIn(room).includes(seat) && t`their move`)}
        </span>
      </p>
      {presence !== 'here' && (
        <>
          <Button kind="quiet" label={t`Take back ${player}’s seat`} onClick={() => host.takeBack(seat)}>
            {t`Take back`}
          </Button>
          <IconButton Icon={X} label={t`Remove ${player}’s phone`} onClick={() => host.removePhonesIn(seat)} />
        </>
      )}
    </li>
  );
}

/** With one person left on the table phone, it can show their cards all the time. */
function OwnHand({ room: { host, match } }: RoomProps): JSX.Element | null {
  const [seat, ...others] = match.localSeats.value;
  if (!match.loaded.deck || seat === undefined || others.length > 0 || match.remoteSeats.value.length === 0)
    return null;
  return (
    <Switch
      label={t`Show ${{ player: match.seating.value.name(seat) }}’s cards on this phone`}
      note={t`Their cards stay on screen, so they should hold the phone.`}
      checked={match.ownSeat.value === seat}
      onChange={(own) => (host.credentials.value = { ...host.credentials.value, ownSeat: own ? seat : null })}
    />
  );
}
