import { expect, test } from 'vitest';
import { findRelay, invitationTo, readRelayAddress } from '../../src/net/relay-address';
import { serve } from '../server/sockets';

const STATIC = 'https://pages.example/tableside/';
const LOCAL = 'http://localhost:4173/';

test.each([
  ['relay.example', STATIC, 'https://relay.example/'],
  [' https://relay.example/games#/join ', STATIC, 'https://relay.example/games/'],
  ['localhost:4173', STATIC, LOCAL],
  ['192.0.2.5:4173', LOCAL, 'http://192.0.2.5:4173/'],
  ['192.0.2.5:4173', STATIC, 'http-from-https'],
  ['ftp://relay.example', STATIC, 'bad-address'],
  ['not an address', STATIC, 'bad-address'],
])('"%s" typed at %s is %s', (typed, app, expected) => {
  const read = readRelayAddress(typed, app);
  expect(read.ok ? read.value : read.reason).toBe(expected);
});

test('an invitation from localhost points at the network if it can, and says so if it cannot', () => {
  expect(invitationTo('R', { url: LOCAL }, LOCAL)).toMatchObject({ link: `${LOCAL}#/join/R`, loopbackOnly: true });
  expect(invitationTo('R', { url: LOCAL, lanAddress: 'http://192.0.2.5:4173/' }, LOCAL)).toEqual({
    link: 'http://192.0.2.5:4173/#/join/R',
    shortAddress: '192.0.2.5:4173',
    loopbackOnly: false,
  });
});

test('an invitation from a static copy leads to that copy, and names the relay', () => {
  expect(invitationTo('R', { url: 'https://relay.example/' }, STATIC).link).toBe(
    `${STATIC}#/join/R/https%3A%2F%2Frelay.example%2F`,
  );
});

test('a relay is told from a plain host and from no answer', async () => {
  const { url, close } = await serve();
  expect(await findRelay(url)).toEqual({ ok: true, value: { url } });
  expect((await findRelay(`${url}elsewhere/`)).reason).toBe('no-relay');
  await close();
  expect((await findRelay(url)).reason).toBe('unreachable');
});
