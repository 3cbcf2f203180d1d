import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/net/protocol/limits';
import { twoRelays } from './slow-redis';
import { connect, connectGuest, connectHost, exchange, HELLO, TIME } from './sockets';

const heard = (phone, wanted) => phone.heard.filter(([event]) => event === wanted).map(([, first]) => first);

/** Whether the relay still serves this phone. Whatever it sent before has arrived by then. */
const isServed = ({ socket }) =>
  socket.connected &&
  new Promise((resolve) => socket.once('disconnect', () => resolve(false)).emit('probe', () => resolve(true)));

describe('while Redis is slow', () => {
  test("a host's messages reach a guest on the other relay whole and in order", async () => {
    const { redis, one, other } = await twoRelays();
    const host = await connectHost(one.url);
    const guest = await connectGuest(other.url, host.code);
    const texts = range(100).map((now) => JSON.stringify({ type: 'time', sentAt: 0, now }));
    redis.hold();
    for (const text of texts) host.socket.emit('to-guest', guest.connection, text);
    await isServed(host);
    redis.release();
    await isServed(guest);
    expect(heard(guest, 'from-host')).toEqual(texts);
  });

  test('a right code at the other relay is neither called wrong nor counted as a guess', async () => {
    const { redis, one, other } = await twoRelays();
    const host = await connectHost(one.url);
    redis.hold();
    for (const _ of range(LIMITS.wrongCodesFromAddress.burst + 5)) {
      expect(await connect(other.url, { role: 'guest', room: host.code }).outcome).toBe('code-not-checked');
    }
    redis.release();
    expect(await exchange(host, await connectGuest(other.url, host.code))).toBe(TIME);
  });

  test("a guest on the host's relay overtakes one on the other", async () => {
    const { redis, one, other } = await twoRelays();
    const host = await connectHost(one.url);
    const [far, near] = [await connectGuest(other.url, host.room), await connectGuest(one.url, host.room)];
    redis.hold();
    for (const guest of [far, near]) {
      guest.socket.emit('to-host', HELLO);
      await isServed(guest);
    }
    redis.release();
    await isServed(host);
    expect(heard(host, 'from-guest')).toEqual([near.connection, far.connection]);
  });

  test('a host that comes back to its relay takes over from its dead connection at once', async () => {
    const { redis, one } = await twoRelays();
    const dead = await connectHost(one.url);
    const guest = await connectGuest(one.url, dead.room);
    redis.hold();
    const host = await connectHost(one.url, dead.secret);
    expect(await isServed(dead)).toBe(false);
    expect(await exchange(host, guest)).toBe(TIME);
  });

  test.each(['one', 'other'])(
    'a host is not disconnected by late word of its own last connection (%s)',
    async (next) => {
      const relays = await twoRelays();
      relays.redis.hold();
      const before = await connectHost(relays.one.url);
      before.socket.close();
      const host = await connectHost(relays[next].url, before.secret);
      relays.redis.release();
      expect([await isServed(host), heard(host, 'refused')]).toEqual([true, []]);
    },
  );

  test('a second tab on the other relay still takes over from the first', async () => {
    const { redis, one, other } = await twoRelays();
    redis.hold();
    const first = await connectHost(one.url);
    const second = await connectHost(other.url, first.secret);
    redis.release();
    expect([await first.refusal, await isServed(second)]).toEqual(['hosted-elsewhere', true]);
  });
});
