import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/net/protocol/limits';
import { SOCKET_PATH } from '../../src/net/protocol/relay';
import { connect, connectGuest, connectHost, exchange, forwardedFor, HELLO, serve, TIME } from './sockets';

const webSocketOf = (phone) => phone.socket.io.engine.transport.ws;
const probe = (phone) => phone.socket.emitWithAck('probe');
const hasHeard = (phone, wanted) => phone.heard.some(([event]) => event === wanted);

describe('a phone that stops reading', { timeout: 30_000 }, () => {
  const LONG_TIME = TIME.padEnd(LIMITS.hostMessageLength);
  /** The system's own socket buffers fill first. This is more than they take, and within a host's rate. */
  const MOST_SENT = 10 * LIMITS.backlog;

  async function room() {
    const { url } = await serve();
    const host = await connectHost(url);
    return { url, host, guest: await connectGuest(url, host.room), other: await connectGuest(url, host.room) };
  }

  test('is dropped past the backlog, and its room plays on', async () => {
    const { host, guest, other } = await room();
    webSocketOf(guest).pause();
    let sent = 0;
    for (; sent < MOST_SENT && !hasHeard(host, 'guest-left'); sent += LONG_TIME.length) {
      host.socket.emit('to-guest', guest.connection, LONG_TIME);
      await probe(host);
    }
    expect(host.heard).toContainEqual(['guest-left', guest.connection]);
    expect(sent).toBeGreaterThan(LIMITS.backlog);
    expect(await exchange(host, other)).toBe(TIME);
    webSocketOf(guest).resume();
    // Phones reconnect by themselves after this reason.
    expect(await guest.next('disconnect')).toContain('transport close');
  });

  test('is dropped when it is the host', async () => {
    const { url } = await serve();
    const host = await connectHost(url);
    const guests = await Promise.all(range(LIMITS.guestsInRoom).map(() => connectGuest(url, host.room)));
    webSocketOf(host).pause();
    const longHello = HELLO.padEnd(LIMITS.guestMessageLength - 1);
    for (const guest of guests) {
      for (const _ of range(LIMITS.guestMessages.burst - 2)) guest.socket.emit('to-host', longHello);
      await probe(guest);
    }
    await probe(guests[0]);
    expect(hasHeard(guests[0], 'host-changed')).toBe(true);
    webSocketOf(host).resume();
  });

  test('loses nothing if it reads again in time, however much it is sent in all', async () => {
    const { host, guest } = await room();
    const batch = Math.floor(LIMITS.backlog / LONG_TIME.length);
    for (const round of range(5)) {
      webSocketOf(guest).pause();
      for (const _ of range(batch)) host.socket.emit('to-guest', guest.connection, LONG_TIME);
      await probe(host);
      webSocketOf(guest).resume();
      await probe(guest);
      expect(guest.heard.filter(([event]) => event === 'from-host')).toHaveLength((round + 1) * batch);
    }
  });
});

describe('sockets that present no ticket', { timeout: 30_000 }, () => {
  /** Resolves with the open socket, or with null if the relay will not open it. */
  function openSilently(url, address) {
    const headers = {
      Connection: 'Upgrade',
      Upgrade: 'websocket',
      'Sec-WebSocket-Version': '13',
      'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
      'X-Forwarded-For': address,
    };
    return new Promise((resolve, reject) => {
      get(`${url}${SOCKET_PATH}?EIO=4&transport=websocket`, { headers, agent: false })
        .on('upgrade', (_, socket) => resolve(socket.resume()))
        .on('response', (response) => resolve(response.resume() && null))
        .on('error', reject);
    });
  }

  async function openMany(url, count) {
    const sockets = (await Promise.all(range(count).map(() => openSilently(url, '192.0.2.1')))).filter(Boolean);
    onTestFinished(() => {
      for (const socket of sockets) socket.destroy();
    });
    return sockets;
  }

  const hostFrom = (url, address) =>
    connect(url, { role: 'host', secret: 'a'.repeat(32) }, forwardedFor(address)).outcome;

  test('fill the limit of their own address until they close', async () => {
    const { url } = await serve({ proxies: 1 });
    const sockets = await openMany(url, LIMITS.connectionsFromAddress);
    expect(await hostFrom(url, '192.0.2.1')).toBe('too-many-joins');
    expect(await hostFrom(url, '192.0.2.2')).toHaveProperty('room');
    await Promise.all(sockets.map((socket) => once(socket.end(), 'close')));
    expect(await hostFrom(url, '192.0.2.1')).toHaveProperty('room');
  });

  test('are not opened without end', async () => {
    const { url } = await serve({ proxies: 1 });
    const most = LIMITS.connectionsFromAddress + LIMITS.refusedConnectionsFromAddress;
    expect(await openMany(url, most + 5)).toHaveLength(most);
  });
});
