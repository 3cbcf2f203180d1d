import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import {
  type FromRelay,
  type RelayRefusal,
  RelayRefusalSchema,
  type RoomIdentity,
  RoomIdentitySchema,
  SOCKET_PATH,
  type Ticket,
  type ToRelay,
} from './protocol/relay';

const PROBE_TIMEOUT_MS = 800;
const RETRY_AFTER_REFUSAL_MS = 3000;

export interface ConnectionListener {
  /** Asked for again on every reconnection. */
  ticket(): Ticket;
  entered(identity: RoomIdentity): void;
  dropped(): void;
  /** Says whether to try again shortly. */
  refused(reason: RelayRefusal): boolean;
}

/** A connection to a relay that reconnects by itself. */
export interface RelayConnection {
  readonly socket: Socket<FromRelay, ToRelay>;
  /** For a phone that wakes up: its socket may be dead and still look open. */
  check(): void;
  reconnect(): void;
  close(): void;
}

export function connectToRelay(relay: string, listener: ConnectionListener, longestRetryMs = 1000): RelayConnection {
  const { origin, pathname } = new URL(SOCKET_PATH, relay);
  const socket: Socket<FromRelay, ToRelay> = io(origin, {
    path: pathname,
    transports: ['websocket'],
    forceNew: true,
    auth: (send) => send(listener.ticket()),
    reconnectionDelay: 250,
    reconnectionDelayMax: longestRetryMs,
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

  socket.on('entered', (identity) => v.is(RoomIdentitySchema, identity) && listener.entered(identity));
  socket.on('disconnect', () => listener.dropped());
  socket.on('refused', (reason) => {
    close();
    const again = listener.refused(v.is(RelayRefusalSchema, reason) ? reason : 'other-version');
    if (again) retry = setTimeout(reconnect, RETRY_AFTER_REFUSAL_MS);
  });

  function check(): void {
    const { id } = socket;
    if (!socket.active) return;
    if (!socket.connected) reconnect();
    else {
      socket.timeout(PROBE_TIMEOUT_MS).emit('probe', (timedOut) => {
        if (timedOut && socket.connected && socket.id === id) reconnect();
      });
    }
  }

  return { socket, check, reconnect, close };
}
