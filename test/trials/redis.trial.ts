import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/net/protocol/limits';
import { founder, inStep, member } from '../net/sync/members';
import { freePort, launchRedis, launchTableside } from '../server/processes';
import { connect, connectGuest, connectHost, exchange, HELLO, TIME } from '../server/sockets';
import { Phone } from '../storage/phones';
import { match, people } from '../storage/rows';
import { started } from './started';

async function twoRelays() {
  const redis = await started(launchRedis());
  const relay = () => started(launchTableside({ env: { REDIS_URL: redis.url } }));
  return { redis, one: await relay(), other: await relay() };
}

const health = async ({ url }) => (await fetch(`${url}healthz`)).status;

test('a code finds a host on the other relay, and messages pass both ways', async () => {
  const { one, other } = await twoRelays();
  const host = await connectHost(one.url);
  const guest = await connectGuest(other.url, host.code);
  expect(await exchange(host, guest)).toBe(TIME);
  expect(await connect(other.url, { role: 'guest', room: '000000' }).outcome).toBe('wrong-code');
  guest.socket.close();
  expect(await host.next('guest-left')).toEqual([guest.connection]);
  expect([await one.stop(), await other.stop()]).toEqual([0, 0]);
});

test('members at the two relays sync', async () => {
  const { one, other } = await twoRelays();
  const ada = await founder(one.url, await Phone.with(people('a:Ada'), match('first', ['a'], [0], true)));
  const ben = await member({ ...ada.invitation, relay: other.url });
  expect((await inStep(ada.invitation.id, ada, ben)).matches).toHaveLength(1);
});

test('a room is as large across two relays as on one, and has one host', async () => {
  const { one, other } = await twoRelays();
  const host = await connectHost(one.url);
  for (const at of range(LIMITS.guestsInRoom)) await connectGuest((at % 2 ? one : other).url, host.room);
  expect(await connect(other.url, { role: 'guest', room: host.room }).outcome).toBe('room-full');
  await connectHost(other.url, host.secret);
  expect(await host.refusal).toBe('hosted-elsewhere');
});

test('a host whose relay is killed finds its guests again through the other', async () => {
  const { one, other } = await twoRelays();
  const { secret, room } = await connectHost(one.url);
  const guest = await connectGuest(other.url, room);
  await one.stop('SIGKILL');
  expect(await exchange(await connectHost(other.url, secret), guest)).toBe(TIME);
});

test('relays outlive Redis, say so, and share rooms again when it is back', async () => {
  const { redis, one, other } = await twoRelays();
  const host = await connectHost(one.url);
  const far = await connectGuest(other.url, host.room);
  await redis.stop('SIGKILL');
  await expect.poll(() => health(one)).toBe(503);
  expect(await connect(other.url, { role: 'guest', room: host.code }).outcome).toBe('code-not-checked');
  far.socket.emit('to-host', HELLO);
  expect(await exchange(host, await connectGuest(one.url, host.code))).toBe(TIME);

  await started(launchRedis(redis.port));
  await expect.poll(() => Promise.all([one, other].map(health))).toEqual([200, 200]);
  expect(await exchange(host, far)).toBe(TIME);
});

test('while Redis is paused, phones on one relay join and play on, and no right code is called wrong', async () => {
  const { redis, one, other } = await twoRelays();
  const host = await connectHost(one.url);
  const far = await connectGuest(other.url, host.room);
  const tryCode = (room) => connect(other.url, { role: 'guest', room }).outcome;
  async function playOnOneRelay() {
    const newHost = await connectHost(one.url);
    expect(await exchange(newHost, await connectGuest(one.url, newHost.code))).toBe(TIME);
    expect(await tryCode(host.code)).toBe('code-not-checked');
  }

  process.kill(redis.pid, 'SIGSTOP');
  // Before the relays have noticed, and again once an attempt to reconnect has stalled too.
  await playOnOneRelay();
  await expect.poll(() => Promise.all([one, other].map(health))).toEqual([503, 503]);
  await delay(5000);
  await playOnOneRelay();
  expect(await health(one)).toBe(503);

  process.kill(redis.pid, 'SIGCONT');
  await expect.poll(() => Promise.all([one, other].map(health))).toEqual([200, 200]);
  expect(await exchange(host, far)).toBe(TIME);
  expect(await tryCode(host.code)).toMatchObject({ room: host.room });
  await expect.poll(() => tryCode('000000'), { interval: 500 }).toBe('wrong-code');
});

test('a code is not called wrong while its relay is still finding Redis again', async () => {
  const { redis, one, other } = await twoRelays();
  const host = await connectHost(one.url);
  process.kill(one.pid, 'SIGSTOP');
  await redis.stop('SIGKILL');
  await expect.poll(() => health(other)).toBe(503);
  await started(launchRedis(redis.port));
  await expect.poll(() => health(other)).toBe(200);
  expect(await connect(other.url, { role: 'guest', room: host.code }).outcome).toBe('code-not-checked');
});

test('a relay stops cleanly while Redis is gone', async () => {
  const { redis, one } = await twoRelays();
  await connectHost(one.url);
  await redis.stop('SIGKILL');
  await expect.poll(() => health(one)).toBe(503);
  expect(await one.stop()).toBe(0);
});

test('with no Redis at the start it says so, without the password', async () => {
  const env = { REDIS_URL: `redis://:sesame@127.0.0.1:${await freePort()}` };
  const { message } = await launchTableside({ env }).catch((error) => error);
  expect(message).toContain('status 1: Could not connect to the Redis server in REDIS_URL');
  expect(message).not.toContain('sesame');
});
