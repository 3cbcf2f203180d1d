import fc from 'fast-check';
import { expect, test } from 'vitest';
import { channelOf, deriveSecret } from '../../../src/net/sync/keys';
import { SYNC_VERSION } from '../../../src/net/sync/messages';
import { LARGEST_UNPACKED, seal, unseal } from '../../../src/net/sync/sealing';
import { FORMAT_VERSION } from '../../../src/records/schemas';
import { addResult } from '../../../src/storage/edits';
import { changeKey, createGroup, joinGroup } from '../../../src/storage/group-edits';
import { connect, serve } from '../../server/sockets';
import { Phone } from '../../storage/phones';
import { match, people, resultOf } from '../../storage/rows';
import { eventually, founder, inStep, member, offer, scriptedMember, tappedRelay } from './members';

const SCORE = 987_654_321;

function played() {
  const rows = match('first-match', ['a', 'b'], [1, 0], true);
  rows.results[0].seats[1].score = SCORE;
  return Phone.with(people('a:Adelheid', 'b:Benedikt'), rows, {
    nights: [{ id: '2026-12-18', name: 'Birthday', note: '' }],
  });
}

const inGroup = ({ id: group }, id, more = {}) => ({
  ...{ id, result: resultOf(id, [null], { title: id }), edits: { id, groups: [{ id: group, included: true }] } },
  ...more,
});

/** All that passed the relay, as someone with the key reads it. */
const opened = (tap, group) =>
  tap.sent.map(({ phone, text }) => unseal(deriveSecret(group, 'messages'), phone.id, text)).join();

/** Resolves once a phone has dealt with all that it was sent so far, as it answers messages in order. */
const hasCaughtUp = async (phone) => (await scriptedMember(phone.invitation)).socket.close();

test('a recording at the relay shows no name, score, id or key', async () => {
  const tap = await tappedRelay((await serve()).url);
  const ada = await founder(tap.url, await played(), 'Adelheid');
  const { id, key } = ada.invitation;
  await inStep(id, ada, await member(ada.invitation, 'Benedikt'));

  const secrets = ['Adelheid', 'Benedikt', 'Birthday', String(SCORE), 'first-match', '2026-12-18', id];
  for (const secret of secrets) expect(opened(tap, ada.invitation)).toContain(secret);
  const payloads = tap.sent.map(({ text }) => Buffer.from(text, 'base64'));
  const recording =
    JSON.stringify([tap.tickets, tap.sent.map(({ to, text }) => [to, text])]) +
    payloads.map((bytes) => bytes.toString('latin1') + bytes.toString('hex')).join();
  for (const secret of [...secrets, key.slice(0, 16), key.slice(-16)]) expect(recording).not.toContain(secret);
  expect(opened(tap, ada.invitation)).not.toContain(key);
  // Packing alone would hide those words too.
  expect(
    tap.sent.map(({ phone, text }) =>
      unseal(deriveSecret({ id, key: channelOf({ id, key }) }, 'messages'), phone.id, text),
    ),
  ).toEqual(tap.sent.map(() => null));
});

test('another group’s matches, players and nights never leave the phone', async () => {
  const tap = await tappedRelay((await serve()).url);
  const ada = await founder(tap.url, await played());
  const work = await createGroup(ada.store, 'Workmates');
  await addResult(ada.store, resultOf('lunch-match', ['a', ada.store.players.enrol('The boss').id]));
  ada.store.nights.put({ id: '2026-12-18', name: 'Office party', note: '' });
  const ben = await member(ada.invitation);
  await inStep(ada.invitation.id, ada, ben);
  expect(opened(tap, ada.invitation)).toContain('Birthday');
  expect(opened(tap, ada.invitation)).not.toMatch(new RegExp(`${work}|Workmates|lunch-match|The boss|Office party`));
});

test('a non-member who knows the channel gets no answer, and changes nothing', async () => {
  const ada = await founder((await serve()).url, await played());
  await eventually(() => ada.status().connected).toBe(true);
  const before = await ada.everything();
  const stranger = connect(ada.invitation.relay, { role: 'member', channel: channelOf(ada.invitation) });
  await stranger.next('entered-channel');
  const greeting = { version: SYNC_VERSION, format: FORMAT_VERSION, from: 'stranger', to: null, number: 1 };
  const guess = deriveSecret({ ...ada.invitation, key: '0'.repeat(64) }, 'messages');
  stranger.socket.emit('to-members', null, seal(guess, stranger.socket.id, Buffer.from(JSON.stringify(greeting))));
  stranger.socket.emit('to-members', null, btoa(JSON.stringify(greeting)));

  // It overhears a member's greeting, and repeats that as its own.
  const ben = await scriptedMember(ada.invitation);
  await eventually(() => stranger.heard.find(([, from]) => from === ben.socket.id)).toBeDefined();
  stranger.socket.emit('to-members', null, stranger.heard.find(([, from]) => from === ben.socket.id)[2]);
  await stranger.socket.emitWithAck('probe');
  await hasCaughtUp(ada);
  await stranger.socket.emitWithAck('probe');
  const fromAda = stranger.heard.filter(([event, from]) => event === 'from-member' && from === ben.other.connection);
  const read = ([, from, text]) => JSON.parse(unseal(deriveSecret(ada.invitation, 'messages'), from, text));
  expect(fromAda.map(read).filter(({ body }) => body)).toEqual([]);
  expect(await ada.everything()).toEqual(before);
  expect(ada.status().phones).toEqual([]);
});

test('a phone with the old key is shut out, both ways, until it is invited again', async () => {
  const ada = await founder((await serve()).url, await played());
  const { id } = ada.invitation;
  const [ben, cleo] = [await member(ada.invitation, 'Ben'), await member(ada.invitation, 'Cleo')];
  await inStep(id, ada, ben, cleo);
  const invitation = await changeKey(ada.store, id);
  await joinGroup(cleo.store, invitation);
  await addResult(ben.store, resultOf('by-ben', ['b']));
  await addResult(ada.store, resultOf('by-ada', ['a']));
  await eventually(() => [ada.status().phones, ben.status().phones]).toEqual([['Cleo'], []]);
  const idsOf = ({ matches }) => matches.map((each) => each.id);
  expect(idsOf(await inStep(id, ada, cleo))).toEqual(['by-ada', 'first-match']);
  expect(idsOf(await inStep(id, ben))).toEqual(['by-ben', 'first-match']);
  expect(
    unseal(
      deriveSecret(ada.invitation, 'messages'),
      'ada',
      seal(deriveSecret(invitation, 'messages'), 'ada', Buffer.from('{}')),
    ),
  ).toBeNull();
  await joinGroup(ben.store, invitation);
  expect(idsOf(await inStep(id, ada, ben, cleo))).toHaveLength(3);
});

test('a message with any bit changed, cut short or from another sender cannot be opened', () => {
  const secret = deriveSecret({ id: 'group', key: 'key' }, 'messages');
  const sealed = Buffer.from(seal(secret, 'ada', Buffer.from('Ada 10')), 'base64');
  const open = (bytes, sender = 'ada') => unseal(secret, sender, Buffer.from(bytes).toString('base64'));
  expect([open(sealed), open(sealed, 'ben')]).toEqual(['Ada 10', null]);
  for (let bit = 0; bit < sealed.length * 8; bit++) {
    expect(open(sealed.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte)))).toBeNull();
    expect(open(sealed.subarray(0, bit >> 3))).toBeNull();
  }
  const unpacking = (size) => unseal(secret, 'ada', seal(secret, 'ada', Buffer.alloc(size, 32)))?.length;
  expect([unpacking(LARGEST_UNPACKED), unpacking(LARGEST_UNPACKED + 1)]).toEqual([LARGEST_UNPACKED, undefined]);
});

test('a relay that sends a tampered copy before each message, and repeats it after, changes nothing', async () => {
  const tap = await tappedRelay((await serve()).url);
  const flipped = (text) => `${text.slice(0, 40)}${text[40] === 'A' ? 'B' : 'A'}${text.slice(41)}`;
  tap.alter = (text) => [flipped(text), text.slice(0, -8), 7, text, text];
  const ada = await founder(tap.url, await played());
  const before = await ada.history();
  const ben = await member(ada.invitation);
  await inStep(ada.invitation.id, ada, ben);
  expect([await ada.history(), await ben.history()]).toEqual([before, before]);
  await eventually(() => ben.sync.arrivals.value).toHaveLength(1);
  expect(opened(tap, ada.invitation).match(/"type":"records"/g)).toHaveLength(1);
});

test('a recording that is played to a later connection, or back to its sender, changes nothing', async () => {
  const tap = await tappedRelay((await serve()).url);
  const ada = await founder(tap.url, await played());
  const ben = await member(ada.invitation, 'Ben');
  await inStep(ada.invitation.id, ada, ben);
  const recording = [...tap.sent];
  ben.online.value = false;
  ada.online.value = false;
  await eventually(() => tap.phones.some(({ connected }) => connected)).toBe(false);

  const cleo = Object.assign(await member(ada.invitation), { invitation: ada.invitation });
  await eventually(() => tap.phones.indexOf(tap.sent.at(-1).phone)).toBe(2);
  const before = await cleo.everything();
  for (const { phone, text } of [...recording, tap.sent.at(-1)]) tap.phones[2].emit('from-member', phone.id, text);
  await hasCaughtUp(cleo);
  expect(await cleo.everything()).toEqual(before);
  expect([cleo.status().phones, cleo.sync.arrivals.value]).toEqual([[], []]);
  expect(tap.sent.filter(({ phone, to }) => to === phone.id)).toEqual([]);
});

test.each([{ version: SYNC_VERSION + 1 }, { format: FORMAT_VERSION + 1 }])(
  'a phone of a newer version is reported, and not asked for anything: %o',
  async (versions) => {
    const ada = await founder((await serve()).url, await played());
    const newer = await scriptedMember(ada.invitation, versions);
    newer.send(newer.other, { type: 'status', phone: 'newer', owner: 'Sam', summary: '0'.repeat(16) });
    await eventually(() => ada.status().trouble).toBe('newer-phone');
    await hasCaughtUp(ada);
    expect(newer.heard.filter(({ body }) => body && body.type !== 'status')).toEqual([]);
    newer.socket.close();
    await eventually(() => ada.status().trouble).toBeNull();
  },
);

test('of what a member sends, newer and damaged matches are left out and the rest is kept', async () => {
  const ada = await founder((await serve()).url, await played());
  const { invitation } = ada;
  const [record] = match('newer', [null], []).matches;
  await offer(await scriptedMember(invitation), {
    matches: [
      inGroup(invitation, 'newer', { record: { ...record, format: FORMAT_VERSION + 1 } }),
      inGroup(invitation, 'damaged', { result: { id: 'damaged', seats: 4 } }),
      inGroup(invitation, 'sound'),
    ],
  });
  await eventually(() => ada.sync.arrivals.value).toMatchObject([{ from: 'Sam', added: ['sound'], newer: true }]);
  expect(JSON.stringify(await ada.everything())).not.toMatch(/newer|damaged/);
});

test('no message from a member stops a phone syncing, or loses what it holds', async () => {
  const ada = await founder((await serve()).url, await played());
  const before = await ada.history();
  const sam = await scriptedMember(ada.invitation);
  const anything = fc.jsonValue({ maxDepth: 2 });
  const hex = fc.stringMatching(/^[\da-f]{0,17}$/);
  const or = (likely) => fc.oneof({ arbitrary: likely, weight: 4 }, anything);
  const body = fc.record({
    type: fc.constantFrom('get-branches', 'branches', 'get-records', 'records', 'status', 'other'),
    ...{ request: or(fc.nat(3)), answered: or(fc.nat(2)), records: anything, summary: anything },
    ...{ prefixes: or(fc.array(hex)), digests: or(fc.array(hex)), found: or(fc.array(hex)), branches: anything },
  });
  for (const each of fc.sample(fc.oneof(body, body, anything), { seed: 1, numRuns: 200 })) sam.send(sam.other, each);
  for (const bytes of fc.sample(fc.uint8Array(), { seed: 2, numRuns: 30 })) sam.sendBytes(sam.other, bytes);

  const field = fc.constantFrom(
    'id',
    'seats',
    'night',
    'stamps',
    'writings',
    'groups',
    'versions',
    'sources',
    'name',
    'note',
  );
  const spoiled = (row) => fc.tuple(field, anything).map(([name, value]) => ({ ...row, [name]: value, id: row.id }));
  const sound = inGroup(ada.invitation, 'fuzzed');
  const records = fc.record({
    players: fc.array(spoiled({ id: 'p', name: 'Pat', colour: 0, archived: false })),
    nights: fc.array(spoiled({ id: `2026-12-19@${ada.invitation.id}`, name: '', note: '' })),
    matches: fc.array(
      fc.record({
        id: fc.constant('fuzzed'),
        result: spoiled(sound.result),
        edits: spoiled(sound.edits),
        others: spoiled({ id: 'fuzzed', versions: [] }),
      }),
    ),
  });
  for (const each of fc.sample(records, { seed: 3, numRuns: 15 })) await offer(sam, each);

  await offer(sam, { matches: [inGroup(ada.invitation, 'sound')] });
  await eventually(() => ada.sync.arrivals.value.at(-1)?.added).toEqual(['sound']);
  expect(await ada.history()).toEqual(expect.arrayContaining(before));
  expect(ada.status().trouble).toBeNull();
});
