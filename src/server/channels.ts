import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Server, Socket } from 'socket.io';
import { ALPHABET } from '../net/protocol/code';
import type { FromRelay, RelayRefusal } from '../net/protocol/relay';
import type { RedisConnection } from './redis';

/** What other relay processes can learn of a connection. */
interface SocketData {
  room: string;
}

interface BetweenRelays {
  /** A host has connected to the sender at this time. */
  hosted(room: string, at: number): void;
}

type Unchecked = Record<string, (...parts: unknown[]) => void>;

export type Relay = Server<Unchecked, FromRelay, BetweenRelays, SocketData>;

export type PhoneSocket = Socket<Unchecked, FromRelay, BetweenRelays, SocketData>;

/** The WebSocket under a `PhoneSocket`. It is open before the phone presents a ticket. */
export type Transport = PhoneSocket['conn'];

/** The adapter's own timeout starts only once Redis has answered, so it does not cover a Redis that stalls. */
const OTHER_RELAYS_TIMEOUT_MS = 1000;

/** Socket.IO rooms. A guest's own channel includes its room's id, so a host can reach no other room's guests. */
export const CHANNELS = {
  host: (room: string): string => `host:${room}`,
  code: (code: string): string => `code:${code}`,
  guests: (room: string): string => `guests:${room}`,
  guest: (room: string, connection: string): string => `guest:${room}:${connection}`,
  members: (channel: string): string => `members:${channel}`,
  member: (channel: string, connection: string): string => `member:${channel}:${connection}`,
};

/** The SHA-256 of the host's secret, so that any relay process knows the true host with nothing stored. */
export function roomIdOf(secret: string): string {
  const hash = createHash('sha256').update(secret).digest();
  const bits = Array.from(hash, (byte) => byte.toString(2).padStart(8, '0')).join('');
  return bits.replace(/.{1,5}/g, (five) => ALPHABET.charAt(Number.parseInt(five.padEnd(5, '0'), 2)));
}

interface Members {
  /** Earliest first. */
  readonly members: readonly { readonly connection: string; readonly room: string }[];
  /** False if other relay processes did not answer in time. The members are then those of this process. */
  readonly complete: boolean;
}

export async function membersOf(relay: Relay, channel: string): Promise<Members> {
  const everywhere = await Promise.race([
    relay.in(channel).fetchSockets(),
    delay(OTHER_RELAYS_TIMEOUT_MS, null, { ref: false }),
  ]).catch(() => null);
  const phones = everywhere ?? (await relay.local.in(channel).fetchSockets());
  const members = phones
    .toSorted((one, other) => one.handshake.issued - other.handshake.issued)
    .map(({ id, data }) => ({ connection: id, room: data.room }));
  return { members, complete: everywhere !== null };
}

/** For a channel of one phone. Where that is connected to this process, neither Redis nor a broadcast is needed. */
export function recipientIn(relay: Relay, channel: string): Pick<PhoneSocket, 'emit'> {
  const { adapter, sockets } = relay.sockets;
  const [connection = ''] = adapter.rooms.get(channel) ?? [];
  return sockets.get(connection) ?? relay.to(channel);
}

/** Disconnects the room's hosts on this process: all, or those who connected before a time. */
export function disconnectHosts(relay: Relay, room: string, before = Number.POSITIVE_INFINITY): void {
  const { adapter, sockets } = relay.sockets;
  for (const connection of [...(adapter.rooms.get(CHANNELS.host(room)) ?? [])]) {
    const host = sockets.get(connection);
    if (host && host.handshake.issued < before) refuseConnection(host, 'hosted-elsewhere');
  }
}

/** Joins other relay processes. `hosted` carries a time, since it may arrive after that host has reconnected. */
export function shareRooms(relay: Relay, { adapter }: RedisConnection): void {
  relay.adapter(adapter);
  relay.on('hosted', (room, at) => disconnectHosts(relay, room, at));
  const prefix = CHANNELS.host('');
  relay.sockets.adapter.on('join-room', (channel: string) => {
    if (channel.startsWith(prefix)) relay.serverSideEmit('hosted', channel.slice(prefix.length), Date.now());
  });
}

/** For a channel of one phone, on whichever relay process it is. */
export function disconnectChannel(relay: Relay, channel: string): void {
  (relay.sockets.adapter.rooms.has(channel) ? relay.local : relay).in(channel).disconnectSockets(true);
}

/** Tells the phone why, and disconnects it. */
export function refuseConnection(phone: PhoneSocket, reason: RelayRefusal): void {
  phone.emit('refused', reason);
  phone.disconnect(true);
}
