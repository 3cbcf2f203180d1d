import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { codeOf, readCode } from '../../src/net/protocol/code';
import { LIMITS } from '../../src/net/protocol/limits';
import { roomIdOf } from '../../src/server/channels';
import { connect, connectGuest, connectHost, exchange, forwardedFor, HELLO, serve, TIME } from './sockets';

async function room() {
  const { url } = await serve();
  const host = await connectHost(url);
  return { url, host, guest: await connectGuest(url, host.code) };
}

const messagesTo = (phone) => phone.heard.filter(([event]) => event.startsWith('from-'));

describe('finding a room', () => {
  test('its id is the SHA-256 of the secret in base 32', () => {
    // The hash of "abc" begins ba7816bf8f.
    expect(roomIdOf('abc')).toMatch(/^Q9W1DFWF\w{44}$/);
  });

  test('a code is read however it is typed', () => {
    expect(readCode(' k7o-il q')).toBe('K7011Q');
  });

  test('the short code leads to the full id, and messages pass both ways', async () => {
    const { host, guest } = await room();
    expect([host.room, guest.room]).toEqual([roomIdOf(host.secret), roomIdOf(host.secret)]);
    expect(await exchange(host, guest)).toBe(TIME);
  });

  test('a guest with the full id waits for a host that is away', async () => {
    const { url } = await serve();
    const secret = 'a'.repeat(32);
    const guest = await connectGuest(url, roomIdOf(secret));
    const told = guest.next('host-changed');
    const host = await connectHost(url, secret);
    await told;
    expect(await exchange(host, guest)).toBe(TIME);
  });

  test('each side hears when the other goes', async () => {
    const { url, host, guest } = await room();
    const stayer = await connectGuest(url, host.room);
    guest.socket.close();
    expect(await host.next('guest-left')).toEqual([guest.connection]);
    host.socket.close();
    expect(await stayer.next('host-changed')).toEqual([]);
  });

  test('where two codes clash, the older room keeps it', async () => {
    const seen = new Map();
    let secret = '';
    for (let count = 0; !seen.has(codeOf(roomIdOf(secret))); count++) {
      seen.set(codeOf(roomIdOf(secret)), secret);
      secret = count.toString(16).padStart(32, '0');
    }
    const { url } = await serve();
    const older = await connectHost(url, seen.get(codeOf(roomIdOf(secret))));
    const newer = await connectHost(url, secret);
    expect(newer.code).toBeNull();
    expect((await connectGuest(url, older.code)).room).toBe(older.room);
  });

  test('a second tab with the secret takes over from the first', async () => {
    const { url, host, guest } = await room();
    const second = await connectHost(url, host.secret);
    expect(await host.refusal).toBe('hosted-elsewhere');
    expect(second.code).toBe(host.code);
    expect(await exchange(second, guest)).toBe(TIME);
  });
});

describe('who may reach whom', () => {
  test("a guest cannot send as the host, nor become it with the room's id", async () => {
    const { url, host, guest } = await room();
    const other = await connectGuest(url, host.room);
    other.socket.emit('to-guest', guest.connection, TIME);
    expect(await other.refusal).toBe('bad-message');
    expect(await connect(url, { role: 'host', secret: host.room }).outcome).toBe('bad-message');
    await exchange(host, guest);
    expect(messagesTo(guest)).toHaveLength(1);
  });

  test('nothing crosses between rooms, even to a known connection id', async () => {
    const { url, host, guest } = await room();
    const neighbour = await connectHost(url);
    const theirGuest = await connectGuest(url, neighbour.room);
    neighbour.socket.emit('to-guest', guest.connection, JSON.stringify({ type: 'goodbye', reason: 'closed' }));
    await exchange(neighbour, theirGuest);
    await exchange(host, guest);
    expect(messagesTo(guest)).toEqual([['from-host', TIME]]);
    expect(messagesTo(host)).toEqual([['from-guest', guest.connection, HELLO]]);
  });

  test("the host's goodbye ends the guest's connection to the relay", async () => {
    const { host, guest } = await room();
    host.socket.emit('to-guest', guest.connection, JSON.stringify({ type: 'goodbye', reason: 'not-admitted' }));
    expect(await guest.next('disconnect')).toContain('io server disconnect');
    expect(messagesTo(guest)).toHaveLength(1);
  });
});

describe('refusals', () => {
  test.each([
    ['wrong-code', { role: 'guest', room: 'ABC123' }],
    ['other-version', { role: 'guest', room: 'ABC123', protocol: 0 }],
    ['bad-message', { role: 'guest', room: 'host:x' }],
    ['bad-message', { role: 'umpire' }],
  ])('%s for %o', async (reason, ticket) => {
    expect(await connect((await serve()).url, ticket).outcome).toBe(reason);
  });

  test('of phones that arrive together, exactly those beyond the limit find the room full', async () => {
    const { url } = await serve();
    const { room } = await connectHost(url);
    const crowd = range(LIMITS.guestsInRoom + 3).map(() => connect(url, { role: 'guest', room }).outcome);
    expect((await Promise.all(crowd)).filter((outcome) => outcome === 'room-full')).toHaveLength(3);
  });

  test.each([
    ['too-large', ['x'.repeat(LIMITS.guestMessageLength + 1)]],
    ['bad-message', ['{"type":"hello"}']],
    ['bad-message', ['{"type":']],
    ['bad-message', [JSON.parse(HELLO)]],
    ['bad-message', [new Uint8Array(4)]],
    ['bad-message', []],
    ['too-fast', [HELLO]],
  ])('%s ends that connection alone (%#)', async (reason, parts) => {
    const { url, host, guest } = await room();
    const noisy = await connectGuest(url, host.room);
    const gone = host.next('guest-left');
    for (const _ of range(reason === 'too-fast' ? 10 * LIMITS.guestMessages.burst : 1)) {
      noisy.socket.emit('to-host', ...parts);
    }
    expect(await noisy.refusal).toBe(reason);
    await gone;
    expect(await exchange(host, guest)).toBe(TIME);
  });

  test("a host's messages are checked too", async () => {
    const { host, guest } = await room();
    host.socket.emit('to-guest', guest.connection, '{"type":"view"}');
    expect(await host.refusal).toBe('bad-message');
  });

  test('wrong codes reach a limit that spares full ids and other addresses', async () => {
    const { url } = await serve({ proxies: 1 });
    const host = await connectHost(url);
    const from = (address, room) => connect(url, { role: 'guest', room }, forwardedFor(address)).outcome;
    const tries = range(2 * LIMITS.wrongCodesFromAddress.burst).map((at) => from(`claim${at}, 192.0.2.1`, '000000'));
    expect(new Set(await Promise.all(tries))).toEqual(new Set(['wrong-code', 'too-many-joins']));
    expect(await from('192.0.2.1', host.room)).toMatchObject({ room: host.room });
    expect(await from('192.0.2.2', host.code)).toMatchObject({ room: host.room });
  });

  test('one address holds only so many connections, whatever it claims to forward', async () => {
    const { url } = await serve();
    const hosts = range(LIMITS.connectionsFromAddress + 2).map((at) =>
      connect(url, { role: 'host', secret: String(at).padStart(32, '0') }, forwardedFor(`192.0.2.${at}`)),
    );
    const outcomes = await Promise.all(hosts.map(({ outcome }) => outcome));
    expect(outcomes.filter((outcome) => outcome === 'too-many-joins')).toHaveLength(2);
  }, 20_000);
});
