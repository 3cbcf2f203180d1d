// Members of a group for tests: real stores that sync through a real relay.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { signal } from '@preact/signals';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { randomId } from '../../../src/engine/random';
import { SOCKET_PATH } from '../../../src/net/protocol/relay';
import { channelOf, deriveSecret } from '../../../src/net/sync/keys';
import { SYNC_VERSION } from '../../../src/net/sync/messages';
import { seal, unseal } from '../../../src/net/sync/sealing';
import { startSync } from '../../../src/net/sync/sync';
import { sortedJson } from '../../../src/records/order';
import { FORMAT_VERSION } from '../../../src/records/schemas';
import { joinGroup, setOwner, shareGroup } from '../../../src/storage/group-edits';
import { readGroupRecords } from '../../../src/storage/group-exchange';
import { connect } from '../../server/sockets';
import { Phone } from '../../storage/phones';

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });

/** Starts sync on a phone. `online` cuts and restores its network. */
export function syncing(phone) {
  const online = signal(true);
  const sync = startSync(phone.store, online);
  onTestFinished(() => sync.stop());
  const status = () => sync.groups.value.get(phone.store.groups.currentId.value);
  return Object.assign(phone, { online, sync, status });
}

/** The phone that shares its group at a relay. */
export async function founder(relay, phone, owner = 'Ada') {
  const invitation = await shareGroup(phone.store, phone.store.groups.currentId.value, relay);
  await setOwner(phone.store, invitation.id, phone.store.players.enrol(owner).id);
  return Object.assign(syncing(phone), { invitation });
}

/** A phone that accepts an invitation, and brings along any history that it has. */
export async function member(invitation, owner, phone) {
  const joining = phone ?? (await Phone.open());
  await joinGroup(joining.store, invitation, '');
  if (owner) await setOwner(joining.store, invitation.id, joining.store.players.enrol(owner).id);
  return syncing(joining);
}

/** Waits until the phones hold the same records of a group, logs included, and gives those. */
export async function inStep(group, ...phones) {
  let all = [];
  await eventually(async () => {
    all = await Promise.all(phones.map(({ store }) => readGroupRecords(store, group)));
    return new Set(all.map(sortedJson)).size;
  }).toBe(1);
  return all[0];
}

/**
 * Stands between phones and a real relay, as a relay's keeper does. It records all that passes, and `alter` may change
 * what a phone is sent.
 */
export async function tappedRelay(relay) {
  const http = createServer();
  const options = { path: `/${SOCKET_PATH}`, transports: ['websocket'] };
  const server = new Server(http, { ...options, maxHttpBufferSize: 2e6 });
  const tap = { tickets: [], sent: [], delivered: [], phones: [], alter: (text) => [text] };
  server.on('connection', (phone) => {
    const onward = io(relay, { ...options, auth: phone.handshake.auth, forceNew: true, reconnection: false });
    tap.tickets.push(phone.handshake.auth);
    tap.phones.push(phone);
    // A message is sealed for its sender's connection, so phones must know each other by their ids here.
    const outerId = (inner) => tap.phones.find(({ data }) => data.inner === inner)?.id ?? inner;
    const innerId = (outer) => tap.phones.find(({ id }) => id === outer)?.data.inner ?? outer;
    onward.on('connect', () => Object.assign(phone.data, { inner: onward.id }));
    phone.on('probe', (answer) => answer());
    phone.on('to-members', (to, text) => {
      tap.sent.push({ phone, to, text });
      onward.emit('to-members', innerId(to), text);
    });
    onward.on('from-member', (inner, text) => {
      tap.delivered.push({ phone, from: outerId(inner), text });
      for (const each of tap.alter(text)) phone.emit('from-member', outerId(inner), each);
    });
    onward.on('member-left', (inner) => phone.emit('member-left', outerId(inner)));
    for (const event of ['entered-channel', 'refused']) onward.on(event, (...parts) => phone.emit(event, ...parts));
    phone.on('disconnect', () => onward.close());
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return Object.assign(tap, { url: `http://127.0.0.1:${http.address().port}/` });
}

/** A member that has the key and says whatever a test tells it to. `heard` holds the envelopes that reach it. */
export async function scriptedMember(group, versions = {}) {
  const secret = deriveSecret(group, 'messages');
  const { socket, next } = connect(group.relay, { role: 'member', channel: channelOf(group) });
  const [session, heard] = [randomId(), []];
  let number = 0;
  socket.on('from-member', (connection, text) =>
    heard.push({ connection, ...JSON.parse(unseal(secret, connection, text)) }),
  );
  const sendBytes = (to, bytes) => socket.emit('to-members', to?.connection ?? null, seal(secret, socket.id, bytes));
  function send(to, body) {
    const envelope = { version: SYNC_VERSION, format: FORMAT_VERSION, from: session, to: to?.from ?? null, body };
    sendBytes(to, Buffer.from(JSON.stringify({ ...envelope, number: ++number, ...versions })));
  }
  await next('entered-channel');
  send(null);
  await eventually(() => heard.find(({ to }) => to === session)).toBeDefined();
  return { socket, heard, send, sendBytes, other: heard.find(({ to }) => to === session) };
}

/** Makes a scripted member claim to hold these records, and hand them over when asked. */
export async function offer({ heard, send, other }, records) {
  const digest = randomId().slice(0, 16);
  const next = async (type) => {
    const since = heard.length;
    const asked = () => heard.slice(since).find(({ body }) => body?.type === type);
    await eventually(asked).toBeDefined();
    return asked().body.request;
  };
  send(other, { type: 'status', phone: 'scripted', owner: 'Sam', summary: digest });
  send(other, {
    type: 'branches',
    request: await next('get-branches'),
    branches: [{ records: [digest], branches: [] }],
  });
  send(other, { type: 'records', request: await next('get-records'), answered: 1, found: [digest], records });
}
