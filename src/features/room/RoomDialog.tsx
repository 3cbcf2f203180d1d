import { plural, t } from '@lingui/core/macro';
import { Tv, Users, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { present, type Seat } from '../../engine/table';
import type { RoomWithMatch } from '../../net/host/current-room';
import { Avatar } from '../../ui/Avatar';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Switch } from '../../ui/fields';
import { ListRow } from '../../ui/ListRow';
import { dotted } from '../../ui/words';
import { CloseRoomDialog } from './CloseRoomDialog';
import { Invite } from './Invite';
import { NotPlaying } from './NotPlaying';
import { awaitedSeatsIn, type Presence, presenceOf } from './presence';
import { LetAllIn, Requests, uncontestedRequests } from './Requests';

interface RoomProps {
  readonly room: RoomWithMatch;
}

interface RoomDialogProps extends RoomProps {
  readonly onClose: () => void;
  readonly onCloseRoom: () => void;
}

export function RoomDialog({ room, onClose, onCloseRoom }: RoomDialogProps): JSX.Element {
  const [closing, setClosing] = useState(false);
  const { host, match } = room;
  const watchers = host.connectedPhones.value.filter(({ watching }) => watching).length;

  function close(): void {
    onClose();
    onCloseRoom();
  }

  if (closing) return <CloseRoomDialog room={room} onConfirm={close} onClose={() => setClosing(false)} />;
  return (
    <Dialog
      title={t`Room`}
      onClose={onClose}
      actions={
        <div class="row">
          <Button kind="outline" onClick={host.roster.phones.value.length > 0 ? () => setClosing(true) : close}>
            {t`Close the room`}
          </Button>
          {uncontestedRequests(host).length > 0 ? (
            <LetAllIn host={host} />
          ) : (
            <Button kind="primary" onClick={onClose}>
              {t`Done`}
            </Button>
          )}
        </div>
      }
    >
      <Invite host={host} />
      <Requests room={room} />
      <NotPlaying room={room} />
      <ul class="room-rows" aria-label={t`Seats`}>
        {present(match.position.value.state.table).map((seat) => (
          <SeatRow key={seat} room={room} seat={seat} />
        ))}
        {watchers > 0 && (
          <li>
            <Tv size={28} aria-hidden />
            <p>{plural(watchers, { one: '# watcher', other: '# watchers' })}</p>
            <IconButton
              Icon={X}
              label={t`Remove the watchers`}
              onClick={() => host.admissions.removePhones(({ watching }) => watching)}
            />
          </li>
        )}
      </ul>
      <OwnHand room={room} />
      <ListRow Icon={Users} title={t`See who is here`} note={t`Add people, or choose another game`} href="#/room" />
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
          <Button kind="quiet" label={t`Take back ${player}’s seat`} onClick={() => host.roster.takeBack(seat)}>
            {t`Take back`}
          </Button>
          <IconButton
            Icon={X}
            label={t`Remove ${player}’s phone`}
            onClick={() => host.admissions.removePhones((phone) => phone.seat === seat)}
          />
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
      onChange={(own) => host.update({ ownSeat: own ? seat : null })}
    />
  );
}
