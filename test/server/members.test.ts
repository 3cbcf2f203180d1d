import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { randomId } from '../../src/engine/random';
import { LIMITS } from '../../src/net/protocol/limits';
import { connect, connectHost, serve } from './sockets';

async function connectMember(url, channel) {
  const phone = connect(url, { role: 'member', channel });
  await phone.next('entered-channel');
  return { ...phone, id: phone.socket.id };
}

async function messagesTo({ socket, heard }) {
  await socket.emitWithAck('probe');
  return heard.filter(([event]) => event === 'from-member').map(([, ...parts]) => parts);
}

test('a member reaches one or all of its own channel, and nobody else', async () => {
  const { url } = await serve();
  const channel = randomId();
  const [ada, ben, cleo] = await Promise.all(range(3).map(() => connectMember(url, channel)));
  const [stranger, host] = [await connectMember(url, randomId()), await connectHost(url, channel)];
  for (const [to, text] of [
    [null, 'ToAll'],
    [ben.id, 'ToBen'],
    [stranger.id, 'Out'],
    [host.socket.id, 'Out'],
  ])
    ada.socket.emit('to-members', to, text);
  expect(await messagesTo(ada)).toEqual([]);
  expect(await Promise.all([ben, cleo, stranger, host].map(messagesTo))).toEqual([
    [
      [ada.id, 'ToAll'],
      [ada.id, 'ToBen'],
    ],
    [[ada.id, 'ToAll']],
    [],
    [],
  ]);
  ada.socket.close();
  expect(await ben.next('member-left')).toEqual([ada.id]);
});

test.each([
  ['text that is not base 64', 'bad-message', 1, ['to-members', null, '{"name":"Ada"}']],
  ['a message to no connection', 'bad-message', 1, ['to-members', {}, 'AAAA']],
  ['a room’s message', 'bad-message', 1, ['to-host', 'AAAA']],
  ['a long greeting', 'too-large', 1, ['to-members', null, 'A'.repeat(LIMITS.greetingLength + 1)]],
  ['a long message', 'too-large', 1, ['to-members', 'x', 'A'.repeat(LIMITS.memberMessageLength + 1)]],
  ['many greetings', 'too-fast', 10 * LIMITS.greetings.burst, ['to-members', null, 'AAAA']],
  ['many messages', 'too-fast', 20 * LIMITS.memberMessages.burst, ['to-members', 'x', 'AAAA']],
])('%s is refused as %s', async (_, reason, times, event) => {
  const phone = await connectMember((await serve()).url, randomId());
  for (const _ of range(times)) phone.socket.emit(...event);
  expect(await phone.refusal).toBe(reason);
});

test('a channel takes only so many phones', async () => {
  const [{ url }, channel] = [await serve(), randomId()];
  await Promise.all(range(LIMITS.phonesOnChannel).map(() => connectMember(url, channel)));
  expect(await connect(url, { role: 'member', channel }).outcome).toBe('room-full');
});
