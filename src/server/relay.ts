import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import * as v from 'valibot';
import { CODE_LENGTH, codeOf } from '../net/protocol/code';
import { LIMITS, type Rate } from '../net/protocol/limits';
import { GuestMessageSchema, HostMessageSchema } from '../net/protocol/messages';
import {
  AddressSchema,
  PROTOCOL,
  type RelayRefusal,
  readJson,
  SOCKET_PATH,
  TicketSchema,
  type ToRelay,
} from '../net/protocol/relay';
import { Allowance } from './allowance';
import { type Caller, Callers } from './callers';
import {
  CHANNELS,
  hangUp,
  membersOf,
  type Phone,
  phoneIn,
  type Relay,
  roomIdOf,
  turnAway,
  unseatHosts,
} from './channels';

/** Passes messages between a room's host and its guests, and keeps nothing of them. */
export function attachRelay(http: HttpServer, proxies: number): Relay {
  const relay: Relay = new Server(http, {
    path: `/${SOCKET_PATH}`,
    serveClient: false,
    // Without long polling, several relay processes need no sticky sessions.
    transports: ['websocket'],
    maxHttpBufferSize: 4 * LIMITS.hostMessageLength,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
  });
  const callers = new Callers(proxies);
  relay.on('connection', async (phone) => {
    const refusal = await receive(relay, phone, callers.of(phone.request));
    if (refusal) turnAway(phone, refusal);
  });
  return relay;
}

async function receive(relay: Relay, phone: Phone, caller: Caller): Promise<RelayRefusal | null> {
  const { auth } = phone.handshake;
  // The handshake is shown to other relay processes, and a host's secret is none of their business.
  phone.handshake.auth = {};
  if (caller.connections >= LIMITS.connectionsFromAddress || !caller.joins.spend()) return 'too-many-joins';
  caller.connections += 1;
  phone.once('disconnect', () => {
    caller.connections -= 1;
  });

  if (auth.protocol !== PROTOCOL) return 'other-version';
  const ticket = v.safeParse(TicketSchema, auth);
  if (!ticket.success) return 'bad-message';
  if (ticket.output.role === 'host') return receiveHost(relay, phone, roomIdOf(ticket.output.secret));

  const { room } = ticket.output;
  // A guest with the full id may wait for a host that is away.
  if (room.length > CODE_LENGTH) return receiveGuest(relay, phone, room);
  if (!caller.wrongCodes.spend()) return 'too-many-joins';
  const [host] = await membersOf(relay, CHANNELS.code(room));
  if (!host) return 'wrong-code';
  caller.wrongCodes.refund();
  return receiveGuest(relay, phone, host.room);
}

async function receiveHost(relay: Relay, phone: Phone, room: string): Promise<null> {
  const code = codeOf(room);
  unseatHosts(relay, room);
  phone.data.room = room;
  await phone.join([CHANNELS.host(room), CHANNELS.code(code)]);
  const [oldest] = await membersOf(relay, CHANNELS.code(code));
  if (!phone.connected) return null;
  const clash = oldest !== undefined && oldest.room !== room;
  if (clash) await phone.leave(CHANNELS.code(code));

  listen(phone, 'to-guest', LIMITS.hostMessages, LIMITS.hostMessageLength, (text, address) => {
    const message = readJson(HostMessageSchema, text);
    if (!message || !v.is(AddressSchema, address)) return false;
    const guest = CHANNELS.guest(room, address);
    phoneIn(relay, guest).emit('from-host', text);
    if (message.type === 'goodbye') hangUp(relay, guest);
    return true;
  });
  const tellGuests = (): void => void relay.to(CHANNELS.guests(room)).emit('host-changed');
  phone.once('disconnect', tellGuests);
  phone.emit('entered', { room, code: clash ? null : code });
  tellGuests();
  return null;
}

async function receiveGuest(relay: Relay, phone: Phone, room: string): Promise<RelayRefusal | null> {
  if (!phone.connected) return null;
  phone.data.room = room;
  // Joining before counting lets phones that arrive together agree on who was one too many.
  await phone.join([CHANNELS.guests(room), CHANNELS.guest(room, phone.id)]);
  const guests = await membersOf(relay, CHANNELS.guests(room));
  if (guests.findIndex(({ address }) => address === phone.id) >= LIMITS.guestsInRoom) return 'room-full';

  const host = (): ReturnType<typeof phoneIn> => phoneIn(relay, CHANNELS.host(room));
  listen(phone, 'to-host', LIMITS.guestMessages, LIMITS.guestMessageLength, (text) => {
    return readJson(GuestMessageSchema, text) !== null && host().emit('from-guest', phone.id, text);
  });
  phone.once('disconnect', () => host().emit('guest-left', phone.id));
  phone.emit('entered', { room, code: codeOf(room) });
  return null;
}

/** Each role may send one event, besides a probe. It ends with the message; `pass` says whether that was well formed. */
function listen(
  phone: Phone,
  event: keyof ToRelay,
  rate: Rate,
  longest: number,
  pass: (text: string, address: unknown) => boolean,
): void {
  const allowance = new Allowance(rate);
  phone.onAny((name: unknown, ...parts: unknown[]) => {
    const last = parts.at(-1);
    const text = typeof last === 'string' ? last : '';
    if (!phone.connected) return;
    if (text.length > longest) turnAway(phone, 'too-large');
    else if (!allowance.spend(1 + Math.floor(text.length / LIMITS.guestMessageLength))) turnAway(phone, 'too-fast');
    else if (name === 'probe' && typeof last === 'function') last();
    else if (name !== event || !pass(text, parts[0])) turnAway(phone, 'bad-message');
  });
}
