import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import {
  type RoomIdentity,
  RoomIdentitySchema,
  type FromRelay,
  type RelayRefusal,
  RelayRefusalSchema,
  SOCKET_PATH,
  type Ticket,
  type ToRelay,
} from './protocol/relay';

const PROBE_TIMEOUT = 800;
const RETRY_AFTER_REFUSAL = 3000;

export interface LinkOwner {
  /** Asked for again on every reconnection. */
  ticket(): Ticket;
  entered(entered: RoomIdentity): void;
  dropped(): void;
  /** Says whether to try again shortly. */
  refused(reason: RelayRefusal): boolean;
}

/** A connection to a relay that keeps coming back. */
export interface Link {
  readonly socket: Socket<FromRelay, ToRelay>;
  /** For a phone that wakes up: its socket may be dead and still look open. */
  check(): void;
  reconnect(): void;
  close(): void;
}

export function openLink(relay: string, owner: LinkOwner): Link {
  const { origin, pathname } = new URL(SOCKET_PATH, relay);
  const socket: Socket<FromRelay, ToRelay> = io(origin, {
    path: pathname,
    transports: ['websocket'],
    forceNew: true,
    auth: (present) => present(owner.ticket()),
    reconnectionDelay: 250,
    reconnectionDelayMax: 1000,
    timeout: 5000,
  });
  let retry: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    clearTimeout(retry);
    socket.disconnect();
  }

  function reconnect(): void {
    close();
    socket.connect();
  }

  socket.on('entered', (entered) => v.is(RoomIdentitySchema, entered) && owner.entered(entered));
  socket.on('disconnect', () => owner.dropped());
  socket.on('refused', (reason) => {
    close();
    const again = owner.refused(v.is(RelayRefusalSchema, reason) ? reason : 'other-version');
    if (again) retry = setTimeout(reconnect, RETRY_AFTER_REFUSAL);
  });

  function check(): void {
    const { id } = socket;
    if (!socket.active) return;
    if (!socket.connected) reconnect();
    else {
      socket.timeout(PROBE_TIMEOUT).emit('probe', (silence) => {
        if (silence && socket.connected && socket.id === id) reconnect();
      });
    }
  }

  return { socket, check, reconnect, close };
}
