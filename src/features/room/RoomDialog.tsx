import { Tv, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { present, type Seat } from '../../engine/table';
import { closeRoom, type Room } from '../../net/host/hosting';
import { Avatar } from '../../ui/Avatar';
import { Button, IconButton } from '../../ui/Button';
import { ConfirmDialog, Dialog } from '../../ui/Dialog';
import { Switch } from '../../ui/fields';
import { countOf } from '../../ui/old-globals';
import { Invite } from './Invite';
import { awaitedIn, describeKnock, presenceOf } from './presence';

const WHERE = { here: 'On this phone', connected: 'Connected', away: 'Phone away' };

interface RoomProps {
  readonly room: Room;
}

export function RoomDialog({ room, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const [closing, setClosing] = useState(false);
  const { host, match } = room;
  const knocking = host.knocking.value;
  const watchers = host.connected.value.filter(({ place }) => place === 'watcher').length;
  // Nobody is put out of a seat, and no tie is settled, by the one tap that lets everyone in.
  const uncontested = knocking.filter(
    ({ wish }) =>
      typeof wish !== 'number' ||
      (presenceOf(room, wish) === 'here' && knocking.filter((other) => other.wish === wish).length === 1),
  );

  function close(): void {
    onClose();
    closeRoom();
  }

  if (closing) {
    return (
      <ConfirmDialog
        title="Close the room?"
        confirm="Close the room"
        danger
        onConfirm={close}
        onClose={() => setClosing(false)}
      >
        <p>Every other phone is sent out. The match goes on here, by passing this phone.</p>
      </ConfirmDialog>
    );
  }
  return (
    <Dialog
      title="Room"
      onClose={onClose}
      actions={
        <div class="row">
          <Button kind="outline" onClick={host.passes.value.length > 0 ? () => setClosing(true) : close}>
            Close the room
          </Button>
          {uncontested.length > 0 ? (
            <Button kind="primary" onClick={() => uncontested.forEach(host.letIn, host)}>
              Let in {countOf(uncontested.length, 'phone')}
            </Button>
          ) : (
            <Button kind="primary" onClick={onClose}>
              Done
            </Button>
          )}
        </div>
      }
    >
      <Invite host={host} />
      <ul class="room-rows" aria-label="Seats">
        {knocking.map((visitor) => (
          <li key={visitor.address} class="room-knock">
            <p>{describeKnock(room, visitor)}</p>
            <Button kind="quiet" onClick={() => host.letIn(visitor)}>
              Let in
            </Button>
            <IconButton Icon={X} label="Turn away" onClick={() => host.turnAway(visitor)} />
          </li>
        ))}
        {present(match.position.value.state.table).map((seat) => (
          <SeatRow key={seat} room={room} seat={seat} />
        ))}
        {watchers > 0 && (
          <li>
            <Tv size={28} aria-hidden />
            <p>{countOf(watchers, 'watcher')}</p>
            <IconButton Icon={X} label="Send the watchers out" onClick={() => host.free('watcher')} />
          </li>
        )}
      </ul>
      <OwnHand room={room} />
    </Dialog>
  );
}

function SeatRow({ room, seat }: RoomProps & { readonly seat: Seat }): JSX.Element {
  const { host, match } = room;
  const person = match.seating.value.person(seat);
  const presence = presenceOf(room, seat);
  return (
    <li>
      <Avatar person={person} size={28} />
      <p>
        <bdi class="one-line">{person.name}</bdi>{' '}
        <span class={`small room-${presence}`}>
          {person.bot ? 'Bot' : WHERE[presence]}
          {awaitedIn(room).includes(seat) && ' · to play'}
        </span>
      </p>
      {presence !== 'here' && (
        <>
          <Button kind="quiet" label={`Take back ${person.name}’s seat`} onClick={() => host.takeBack(seat)}>
            Take back
          </Button>
          <IconButton Icon={X} label={`Free ${person.name}’s seat`} onClick={() => host.free(seat)} />
        </>
      )}
    </li>
  );
}

/** With one person left on the table phone, it can be their hand instead of the table. */
function OwnHand({ room: { host, match } }: RoomProps): JSX.Element | null {
  const [seat, ...others] = match.localSeats.value;
  if (!match.loaded.deck || seat === undefined || others.length > 0 || match.remoteSeats.value.length === 0)
    return null;
  return (
    <Switch
      label={`This phone is ${match.seating.value.name(seat)}’s hand`}
      note="Their cards show with no cover, so pick it up off the table."
      checked={match.ownSeat.value === seat}
      onChange={(own) => (host.papers.value = { ...host.papers.value, ownSeat: own ? seat : null })}
    />
  );
}
