import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { hashSources } from '../../src/commands/source-hash.js';
import { Guest } from '../../src/net/guest/guest';
import { sessionFor } from '../../src/net/guest/stored-session';
import { CurrentRoom } from '../../src/net/host/current-room';
import { createStoredCredentials } from '../../src/net/host/stored-credentials';
import { roomIdOf } from '../../src/server/channels';
import { connect, connectHost, serve, temporaryFolder } from '../server/sockets';
import { BUILD, guestOf, startOn, tablePhone, until } from './phones';
import { fullRoom, untilTestEnds } from './room';

afterEach(() => vi.unstubAllGlobals());

describe('the hash of a build', () => {
  function hashOf(files) {
    const root = temporaryFolder();
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    return hashSources(root, ['src']);
  }
  const SOURCES = { 'src/a.ts': 'one\ntwo\n', 'src/b/c.ts': 'three\n' };

  test('is the same in another folder, with Windows line endings and with hidden files', () => {
    expect(hashOf({ 'src/b/c.ts': 'three\r\n', 'src/a.ts': 'one\r\ntwo\r\n', 'src/.DS_Store': 'x' })).toBe(
      hashOf(SOURCES),
    );
  });

  test('changes with any edit, and with any new file', () => {
    const builds = [SOURCES, { ...SOURCES, 'src/b/c.ts': 'Three\n' }, { ...SOURCES, 'src/d.ts': '' }];
    expect(new Set(builds.map(hashOf)).size).toBe(3);
  });
});

test('a guest of another build is told so, and has its seat back after updating, with nobody letting it in', async () => {
  const { guests } = await fullRoom('scruples');
  guests[1].stop();
  const outdated = untilTestEnds(new Guest(guests[1].session.value, 'another-build'));
  expect(await until(() => outdated.disconnectReason.value)).toBe('other-version');
  expect(outdated.received.value).toBeNull();
  const updated = untilTestEnds(new Guest(outdated.session.value, BUILD));
  expect(await until(() => updated.received.value)).toMatchObject({ type: 'view', seat: 1 });
});

describe('a phone of protocol 1', () => {
  const HELLO = { type: 'hello', app: '1.0.0', sentAt: 1, token: null, wish: null };

  test.each([
    { role: 'guest', room: 'ABC123' },
    { role: 'host', secret: 'a'.repeat(32) },
  ])('is told by the relay that the versions differ ($role)', async (ticket) => {
    expect(await connect((await serve()).url, { ...ticket, protocol: 1 }).outcome).toBe('other-version');
  });

  // The two can also meet through an old and a new relay that share Redis.
  test('is told so by a host, though its hello has another shape', async () => {
    const { host } = await fullRoom('scruples');
    const replies = [];
    host.relay.socket.onAnyOutgoing((_event, connection, text) => replies.push([connection, JSON.parse(text)]));
    for (const listener of host.relay.socket.listeners('from-guest')) listener('old', JSON.stringify(HELLO));
    expect(replies).toEqual([['old', { type: 'goodbye', reason: 'other-version' }]]);
  });

  test("can read a guest's hello, and so answer that the versions differ", async () => {
    const { url } = await serve();
    const host = await connectHost(url);
    untilTestEnds(guestOf(url, { identity: { value: host } }));
    const [, hello] = await host.next('from-guest');
    const fields = { app: v.string(), sentAt: v.number(), token: v.null(), wish: v.null() };
    expect(v.parse(v.object(fields), JSON.parse(hello)).app).toBe(BUILD);
  });
});

test('a room and a seat that format 1 left in web storage open again', async () => {
  const { url } = await serve();
  const phone = await tablePhone();
  const match = await startOn(phone, 'scruples');
  const [secret, token] = ['a'.repeat(32), 'b'.repeat(32)];
  const room = { relay: url, secret, openedAt: Date.now(), match: match.record.value.id, ownSeat: 0 };
  const storage = new Map([
    ['tableside.room', JSON.stringify({ ...room, passes: [{ token, place: 2 }] })],
    ['tableside.visit', JSON.stringify({ relay: url, room: roomIdOf(secret), token, wish: 3, outbox: [] })],
  ]);
  vi.stubGlobal('localStorage', { getItem: storage.get.bind(storage), setItem: storage.set.bind(storage) });

  const current = new CurrentRoom(phone.matches, createStoredCredentials(), BUILD);
  await current.onMatchShown(match);
  const host = untilTestEnds(current.room.value.host);
  const guest = untilTestEnds(new Guest(sessionFor(url, roomIdOf(secret)), BUILD));
  expect(await until(() => guest.received.value)).toMatchObject({ type: 'view', seat: 2 });
  expect([match.remoteSeats.value, match.ownSeat.value]).toEqual([[2], 0]);
  expect(host.admissions.requests.value).toMatchObject([{ token, requestedSeat: 3 }]);
});
