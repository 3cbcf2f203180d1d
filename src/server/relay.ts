import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import * as v from 'valibot';
import { CODE_LENGTH, codeOf } from '../net/protocol/code';
import { LIMITS } from '../net/protocol/limits';
import { GuestMessageSchema, HostMessageSchema } from '../net/protocol/messages';
import {
  ConnectionIdSchema,
  PROTOCOL,
  type RelayRefusal,
  readJson,
  SOCKET_PATH,
  TicketSchema,
} from '../net/protocol/relay';
import { UsageByAddress } from './address-usage';
import { limitBacklog } from './backlog';
import {
  CHANNELS,
  disconnectChannel,
  disconnectHosts,
  membersOf,
  type PhoneSocket,
  type Relay,
  recipientIn,
  refuseConnection,
  roomIdOf,
  shareRooms,
} from './channels';
import { listen } from './listen';
import { admitMember } from './members';
import type { RedisConnection } from './redis';

/** Passes messages between a room's host and its guests, and between a group's members, and keeps nothing of them. */
export function attachRelay(http: HttpServer, proxies: number, redis?: RedisConnection): Relay {
  const usage = new UsageByAddress(proxies);
  const relay: Relay = new Server(http, {
    path: `/${SOCKET_PATH}`,
    serveClient: false,
    // Without long polling, several relay processes need no sticky sessions.
    transports: ['websocket'],
    maxHttpBufferSize: 4 * LIMITS.hostMessageLength,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest: (request, answer) => answer(null, usage.open(request)),
  });
  if (redis) shareRooms(relay, redis);
  relay.engine.on('connection', limitBacklog);
  relay.on('connection', async (phone) => {
    const refusal = await admit(relay, phone, usage, redis);
    if (refusal) refuseConnection(phone, refusal);
  });
  return relay;
}

async function admit(
  relay: Relay,
  phone: PhoneSocket,
  usage: UsageByAddress,
  redis?: RedisConnection,
): Promise<RelayRefusal | null> {
  const { auth } = phone.handshake;
  // The handshake is shown to other relay processes, which must not learn a host's secret.
  phone.handshake.auth = {};
  if (!usage.acceptTicket(phone.request)) return 'too-many-joins';
  if (auth.protocol !== PROTOCOL) return 'other-version';
  const ticket = v.safeParse(TicketSchema, auth);
  if (!ticket.success) return 'bad-message';
  if (ticket.output.role === 'host') return admitHost(relay, phone, roomIdOf(ticket.output.secret));
  if (ticket.output.role === 'member') return admitMember(relay, phone, ticket.output.channel);

  const { room } = ticket.output;
  // A guest with the full id may wait for a host that is away.
  if (room.length > CODE_LENGTH) return admitGuest(relay, phone, room);
  const wrongCodes = usage.wrongCodesOf(phone.request);
  if (!wrongCodes.spend()) return 'too-many-joins';
  const { members, complete } = await membersOf(relay, CHANNELS.code(room));
  const [host] = members;
  if (!host && complete && (redis?.isSettled() ?? true)) return 'wrong-code';
  wrongCodes.refund();
  return host ? admitGuest(relay, phone, host.room) : 'code-not-checked';
}

async function admitHost(relay: Relay, phone: PhoneSocket, room: string): Promise<null> {
  const code = codeOf(room);
  disconnectHosts(relay, room);
  phone.data.room = room;
  await phone.join([CHANNELS.host(room), CHANNELS.code(code)]);
  const [oldest] = (await membersOf(relay, CHANNELS.code(code))).members;
  if (!phone.connected) return null;
  const clash = oldest !== undefined && oldest.room !== room;
  if (clash) await phone.leave(CHANNELS.code(code));

  listen(phone, 'to-guest', LIMITS.hostMessages, LIMITS.hostMessageLength, (text, connection) => {
    const message = readJson(HostMessageSchema, text);
    if (!message || !v.is(ConnectionIdSchema, connection)) return 'bad-message';
    const guest = CHANNELS.guest(room, connection);
    recipientIn(relay, guest).emit('from-host', text);
    if (message.type === 'goodbye') disconnectChannel(relay, guest);
    return null;
  });
  const tellGuests = (): void => void relay.to(CHANNELS.guests(room)).emit('host-changed');
  phone.once('disconnect', tellGuests);
  phone.emit('entered', { room, code: clash ? null : code });
  tellGuests();
  return null;
}

async function admitGuest(relay: Relay, phone: PhoneSocket, room: string): Promise<RelayRefusal | null> {
  if (!phone.connected) return null;
  phone.data.room = room;
  // Joining before counting lets phones that arrive together agree on who was one too many.
  await phone.join([CHANNELS.guests(room), CHANNELS.guest(room, phone.id)]);
  const { members: guests } = await membersOf(relay, CHANNELS.guests(room));
  if (guests.findIndex(({ connection }) => connection === phone.id) >= LIMITS.guestsInRoom) return 'room-full';

  const host = (): ReturnType<typeof recipientIn> => recipientIn(relay, CHANNELS.host(room));
  listen(phone, 'to-host', LIMITS.guestMessages, LIMITS.guestMessageLength, (text) => {
    if (!readJson(GuestMessageSchema, text)) return 'bad-message';
    host().emit('from-guest', phone.id, text);
    return null;
  });
  phone.once('disconnect', () => host().emit('guest-left', phone.id));
  phone.emit('entered', { room, code: codeOf(room) });
  return null;
}
