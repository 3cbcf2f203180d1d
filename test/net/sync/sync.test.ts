import { randomBytes } from 'node:crypto';
import { effect } from '@preact/signals';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../../src/engine/lists';
import { addResult, changeMatch, deleteMatch, mergePlayers } from '../../../src/storage/edits';
import { writeRecords } from '../../../src/storage/everything';
import { renameGroup, setRelay, shareGroup } from '../../../src/storage/group-edits';
import { followGroupPhones } from '../../../src/storage/group-phones';
import { twoRelays } from '../../server/slow-redis';
import { serve } from '../../server/sockets';
import { Phone } from '../../storage/phones';
import { match, people, resultOf } from '../../storage/rows';
import { eventually, founder, inStep, member, syncing, tappedRelay } from './members';

const played = () => Phone.with(people('a:Ada', 'b:Ben'), match('first', ['a', 'b'], [1, 0, 1], true));

const withResults = (count) =>
  Phone.with(people('a:Ada', 'b:Ben'), { results: range(count).map((at) => resultOf(`m${at}`, ['a', 'b'], { at })) });

test('two phones bring each other up to date, and say what arrived from whom', async () => {
  const ada = await founder((await serve()).url, await played());
  const own = await Phone.with(people('x:Ben', 'y:Cleo'), {
    results: [resultOf('own', ['y', 'x'], { night: '2026-12-11' })],
  });
  const ben = await member(ada.invitation, 'Ben', own);
  const { matches } = await inStep(ada.invitation.id, ada, ben);
  expect(matches.map(({ id, lines }) => [id, lines?.length])).toEqual([
    ['first', 3],
    ['own', undefined],
  ]);
  expect(await ben.results()).toEqual(['Cleo 0*, Ben 10', 'Ada 0*, Ben 10']);
  expect(ben.names()).toEqual(['Ada', 'Ben', 'Cleo']);
  await eventually(() => ben.sync.arrivals.value).toMatchObject([
    { from: 'Ada', added: ['first'], nights: ['2026-12-18'] },
  ]);
  await eventually(ada.status).toEqual({
    connected: true,
    phones: ['Ben'],
    receiving: false,
    received: 0,
    trouble: null,
  });
  ben.online.value = false;
  await eventually(() => ada.status().phones).toEqual([]);
});

test('later edits, names, merges and deletions travel, also those made offline or in another tab', async () => {
  const ada = await founder((await serve()).url, await played());
  const { id } = ada.invitation;
  const ben = await member(ada.invitation, 'Ben');
  await inStep(id, ada, ben);

  await changeMatch((await ben.tab()).store, 'first', { note: 'Close' });
  await eventually(() => ada.sync.arrivals.value.at(-1)).toMatchObject({ from: 'Ben', edited: ['first'] });
  ben.online.value = false;
  const rob = ben.store.players.enrol('Benjamin').id;
  await addResult(ben.store, resultOf('second', [rob, 'a'], { at: 2 }));
  await mergePlayers(ben.store, 'b', rob);
  ben.store.nights.put({ id: '2026-12-18', name: 'Birthday', note: '' });
  await renameGroup(ada.store, id, 'Fridays');
  ben.online.value = true;
  await inStep(id, ada, ben);
  expect(await ada.results()).toEqual(['Ada 0*, Benjamin 10', 'Benjamin 0*, Ada 10']);
  expect([ada.store.nights.find('2026-12-18').name, ben.store.groups.current.value.name]).toEqual([
    'Birthday',
    'Fridays',
  ]);

  await deleteMatch(ada.store, 'second');
  await eventually(() => ben.sync.arrivals.value.at(-1)).toMatchObject({ from: 'Ada', removed: ['second'] });
  expect(await ben.history()).toMatchObject([{ id: 'first', note: 'Close' }]);
});

test('a match leaves the phone only once it is finished', async () => {
  const phone = await Phone.with(
    people('a:Ada', 'c:Cleo'),
    match('open', ['a', 'c'], [1]),
    match('done', ['a'], [0], true),
  );
  const ada = await founder((await serve()).url, phone);
  const ben = await member(ada.invitation);
  await inStep(ada.invitation.id, ada, ben);
  expect(JSON.stringify(await ben.everything())).not.toMatch(/open|Cleo/);
  const { matches, lines, results } = match('open', ['a', 'c'], [1, 0], true);
  await writeRecords(ada.store, {
    matches: [{ id: 'open', record: matches[0], lines: lines.map(({ line }) => line), result: results[0] }],
  });
  await eventually(() => ben.results()).toContain('Ada 0*, Cleo 10');
});

test('a phone remembers which others hold a night, and which hold everything', async () => {
  const ada = await founder((await serve()).url, await played());
  const { id } = ada.invitation;
  const [ben] = [await member(ada.invitation, 'Ben'), await member(ada.invitation, 'Cleo'), syncing(await ada.tab())];
  const phones = followGroupPhones((await ada.tab()).store, id);
  onTestFinished(effect(() => void phones.value));
  const holders = (...ids) =>
    phones.value
      ?.filter(({ holds }) => holds(ids.map((each) => ({ id: each }))))
      .map(({ owner }) => owner)
      .sort();
  await eventually(() => holders('first')).toEqual(['Ben', 'Cleo']);
  ben.online.value = false;
  await addResult(ada.store, resultOf('second', ['a']));
  await eventually(() => holders('first', 'second')).toEqual(['Cleo']);
  expect(holders('first')).toEqual(['Ben', 'Cleo']);
});

test('a first sync that is cut goes on where it stopped, and one more match then costs little', async () => {
  const tap = await tappedRelay((await serve()).url);
  const ada = await founder(tap.url, await withResults(450));
  const ben = await member(ada.invitation);
  const stopCutting = effect(() => {
    if (ben.status()?.received >= 200) ben.online.value = false;
  });
  await eventually(() => ben.sync.arrivals.value).toHaveLength(1);
  stopCutting();
  const held = (await ben.history()).length;
  expect(held).toBeLessThan(450);

  const sentSince = (count) => tap.sent.slice(count).reduce((bytes, { text }) => bytes + text.length, 0);
  ben.online.value = true;
  await eventually(() => ben.sync.arrivals.value.map(({ added }) => added.length)).toEqual([held, 450 - held]);
  await inStep(ada.invitation.id, ada, ben);
  const before = tap.sent.length;
  await addResult(ada.store, resultOf('new', ['a']));
  await eventually(() => ben.sync.arrivals.value).toHaveLength(3);
  expect(sentSince(before)).toBeLessThan(8000);
});

test('a log that is too large for the relay stays behind, and its result and all else arrive', async () => {
  const phone = await Phone.with(people('a:Ada'), match('huge', ['a'], [0], true), match('small', ['a'], [0], true));
  await phone.db.lines.put({ match: 'huge', number: 1, line: randomBytes(800_000).toString('base64') });
  const ada = await founder((await serve()).url, phone);
  const ben = await member(ada.invitation);
  await eventually(() => ben.history()).toHaveLength(2);
  expect((await ben.everything()).lines.map((row) => row.match)).toEqual(['small']);
});

test('phones at two relays that share Redis find each other', async () => {
  const { one, other } = await twoRelays();
  const ada = await founder(one.url, await played());
  const ben = await member({ ...ada.invitation, relay: other.url });
  await addResult(ben.store, resultOf('second', [null]));
  expect((await inStep(ada.invitation.id, ada, ben)).matches).toHaveLength(2);
});

test('no socket is opened until a group has a key and a relay', async () => {
  const tap = await tappedRelay((await serve()).url);
  const ada = syncing(await played());
  const { id } = await shareGroup(ada.store, '');
  expect(ada.sync.groups.value.size).toBe(0);
  await setRelay(ada.store, id, tap.url);
  await eventually(() => ada.status().connected).toBe(true);
  expect(tap.tickets).toHaveLength(1);
});

test('phones that play, edit and come and go in any order end with one history', async () => {
  const { url } = await serve();
  const step = fc.tuple(
    fc.nat(3),
    fc.constantFrom('add', 'add', 'note', 'delete', 'merge', 'network', 'wait'),
    fc.nat(99),
  );
  const story = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 35 }), async (steps) => {
    const first = await founder(url, await played());
    const { invitation } = first;
    const phones = [first];
    for (const year of [-1, 0, 1])
      phones.push(await member(invitation, '', await Phone.open({ now: () => Date.now() + year * 3e10 })));
    const [standing, notes] = [new Set(['first']), new Map()];
    for (const [at, [who, act, choice]] of steps.entries()) {
      const phone = phones[who];
      const { store, online } = phone;
      const pick = (items, offset = 0) => items[(choice + offset) % items.length];
      const [shown, players] = [pick(await phone.history()), store.players.rows.value];
      if (act === 'add') {
        const seated = [store.players.enrol(pick(['Ada', 'Ben', 'Cleo', 'Dev'])).id];
        await addResult(store, resultOf(`m${at}`, seated, { title: `Game ${at}` }));
        standing.add(`m${at}`);
      } else if (act === 'note' && shown) {
        await changeMatch(store, shown.id, { note: `note ${at}` });
        notes.set(shown.id, `note ${at}`);
      } else if (act === 'delete' && shown) {
        await deleteMatch(store, shown.id);
        standing.delete(shown.id);
      } else if (act === 'merge' && players.length > 1)
        await mergePlayers(store, pick(players).id, pick(players, 1).id);
      else if (act === 'network') online.value = !online.value;
      else if (act === 'wait')
        await inStep(invitation.id, phone, ...phones.filter((other) => online.value && other.online.value));
    }
    for (const { online } of phones) online.value = true;
    await inStep(invitation.id, ...phones);
    const [history, ...others] = await Promise.all(phones.map((phone) => phone.history()));
    expect(others).toEqual([history, history, history]);
    expect(new Set(history.map(({ id }) => id))).toEqual(standing);
    for (const { id, note } of history) if (notes.has(id)) expect(note).toContain(notes.get(id));
    for (const { sync } of phones) sync.stop();
  });
  await fc.assert(story, { seed: 13, numRuns: 4, endOnFailure: true });
});
