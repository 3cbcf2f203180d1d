import { expect, test } from 'vitest';
import { writeGroupFile } from '../../src/features/data/backup/write';
import { acceptInvitation, readJoinSituation } from '../../src/features/groups/invitation/join';
import { previewNight } from '../../src/features/groups/night/preview';
import { readSurroundings, receiveNight } from '../../src/features/groups/night/receive';
import { newcomersIn, rowsForAnswers } from '../../src/features/groups/people/who-is-who';
import { nightToSend, readNightLink, withoutFacts, writeNightLink } from '../../src/interchange/link/night';
import { unpackLink } from '../../src/interchange/link/packing';
import { addResult, changeMatch, deleteMatch, mergePlayers } from '../../src/storage/edits';
import { stamperOf, writeRecords } from '../../src/storage/everything';
import { createGroup, ensureGroup, shareGroup, switchGroup } from '../../src/storage/group-edits';
import { readGroupRecords, receiveRecords } from '../../src/storage/group-exchange';
import { moveMatches } from '../../src/storage/group-moves';
import { notePhone } from '../../src/storage/group-phones';
import { nightsOnlyHere } from '../../src/storage/recent-nights';
import { Phone } from '../storage/phones';
import { match, people, resultOf } from '../storage/rows';

const NIGHT = '2026-12-18';

/** Ada beat Ben twice: once with a log, and once typed in. */
const host = () =>
  Phone.with(people('ada:Ada', 'ben:Ben'), match('logged', ['ada', 'ben'], [1, 0], true), {
    results: [resultOf('typed', ['ada', 'ben'], { title: 'Darts', game: 'sheet', at: 2 })],
  });

/** A phone with a match of its own between these people, a week earlier. */
const playedBefore = (...all) =>
  Phone.with(people(...all), {
    results: [
      resultOf(
        'own',
        all.map((one) => one.split(':')[0]),
        { night: '2026-12-11' },
      ),
    ],
  });

async function linkFrom({ store }, night = NIGHT, shorten = (sent) => sent) {
  const group = await ensureGroup(store);
  const records = await readGroupRecords(store, group, { night, logs: false });
  return writeNightLink(shorten(nightToSend(night, group, records))).value;
}

/** Opens a link and accepts it, as its page does. It gives what the preview said. */
async function open({ store }, link, { answers = [], ...choice } = {}) {
  const sent = readNightLink(link).value;
  const around = await readSurroundings(store, sent);
  const { group } = { ...around, ...choice };
  const answered = rowsForAnswers(
    around.stored.players,
    sent.records.players,
    new Map(answers),
    'own-names',
    stamperOf(store),
  );
  const { rows, ...preview } = previewNight(around.stored, sent, group, answered);
  await receiveNight(store, sent, group, answered, 'Others');
  return { ...preview, certain: around.certain, changes: rows.map(({ result, change }) => `${result.id} ${change}`) };
}

async function member(of) {
  const phone = await Phone.open();
  await join(phone, of);
  return phone;
}

async function join(phone, of, { sharing = false, answers = [] } = {}) {
  const invitation = {
    ...(await shareGroup(of.store, of.store.groups.currentId.value)),
    players: of.store.players.rows.value,
  };
  const { players, own, blank } = await readJoinSituation(phone.store, invitation);
  const answered = rowsForAnswers(players, invitation.players, new Map(answers), 'their-names', stamperOf(phone.store));
  await acceptInvitation(phone.store, invitation, answered, sharing ? own.group : blank);
}

/** What sync would bring, one way. */
async function sync(from, to) {
  const group = from.store.groups.currentId.value;
  return receiveRecords(to.store, group, await readGroupRecords(from.store, group));
}

test('a member who opens a link, and later syncs, holds just what sync alone would have brought', async () => {
  const ada = await host();
  const [byLink, bySync] = [await member(ada), await member(ada)];
  expect(await open(byLink, await linkFrom(ada, NIGHT, withoutFacts))).toMatchObject({
    certain: true,
    changes: ['logged added', 'typed added'],
  });
  expect(await byLink.history()).toEqual(await ada.history());
  expect(await sync(ada, byLink)).toMatchObject({ added: [], edited: [] });
  await sync(ada, bySync);
  expect(await byLink.everything()).toEqual(await bySync.everything());
  expect(await open(bySync, await linkFrom(ada))).toMatchObject({ changesAnything: false });
});

test('a link holds neither the group’s key nor its id, nor anything of another night or group', async () => {
  const ada = await host();
  const { id, key } = await shareGroup(ada.store, '');
  await addResult(ada.store, resultOf('other-night', [ada.store.players.enrol('Zed').id], { night: '2026-12-11' }));
  const work = await createGroup(ada.store, 'Work');
  await addResult(ada.store, resultOf('other-group', [ada.store.players.enrol('Boss').id]));
  await switchGroup(ada.store, id);
  await moveMatches(ada.store, ['typed'], work);
  const held = JSON.stringify(unpackLink('#/groups/night', await linkFrom(ada)).value);
  expect(held).toContain('Scream!');
  for (const secret of [key, id, work, 'Work', 'Zed', 'Boss', 'other-', 'Darts']) expect(held).not.toContain(secret);
});

test('edits, deletions, merges and a new date travel in a newer link, and an older one undoes none of them', async () => {
  const [ada, ben] = [await host(), await Phone.open()];
  await addResult(ada.store, resultOf('third', ['ada', ada.store.players.enrol('Benny').id], { at: 3, title: 'Go' }));
  const older = await linkFrom(ada);
  await open(ben, older);
  await changeMatch(ada.store, 'logged', { date: { night: '2026-12-17', at: 1 } });
  await deleteMatch(ada.store, 'typed');
  await mergePlayers(ada.store, ada.store.players.named('Benny').id, 'ben');
  ada.store.nights.put({ id: NIGHT, name: 'Birthday', note: '' });

  expect(await open(ben, await linkFrom(ada))).toMatchObject({
    changes: ['logged changed', 'third same', 'typed removed'],
    renamed: [{ from: 'Benny', to: 'Ben' }],
    night: { name: 'Birthday' },
  });
  expect(await open(ben, older)).toMatchObject({
    changes: ['logged same', 'third same', 'typed stays-removed'],
    changesAnything: false,
  });
  expect(await ben.history()).toEqual(await ada.history());
  expect(ben.store.nights.find(NIGHT).name).toBe('Birthday');
  expect(ben.store.groups.rows.value).toHaveLength(1);
});

test('a match that both phones typed in is shown as already there, and counts once', async () => {
  const ben = await Phone.with(people('a:ada', 'b:Ben'), {
    results: [resultOf('mine', ['a', 'b'], { title: 'Darts', game: 'sheet', at: 2 })],
  });
  expect((await open(ben, await linkFrom(await host()))).changes).toEqual([
    'logged added',
    expect.stringMatching(/ same$/),
  ]);
  expect(await ben.results()).toHaveLength(2);
});

test('a night goes with the history that has its players, and apart from one of strangers', async () => {
  const link = await linkFrom(await host());
  const [friend, stranger] = [await playedBefore('b:Ben', 'c:Cleo'), await playedBefore('y:Yan', 'z:Zed')];
  await open(friend, link);
  expect(await friend.results()).toEqual(['Ben 0*, Cleo 10', 'Ada 0*, Ben 10', 'Ada 0*, Ben 10']);
  expect(await open(stranger, link)).toMatchObject({ certain: false });
  expect(await stranger.results()).toEqual(['Ada 0*, Ben 10', 'Ada 0*, Ben 10']);
  await switchGroup(stranger.store, stranger.store.groups.rows.value.find(({ name }) => !name).id);
  expect(await stranger.results()).toEqual(['Yan 0*, Zed 10']);
  // The same night again finds the history that has it.
  expect(await open(stranger, link)).toMatchObject({ certain: true, changesAnything: false });
  expect(stranger.store.groups.current.value.name).toBe('Others');
});

test('who is who: their Ben is my Benny, and their Ada is not my Ada, whom I have twice', async () => {
  const phone = await playedBefore('a2:Ada', 'b:Benny');
  await writeRecords(phone.store, people('a1:ADA'));
  const link = await linkFrom(await host());
  const own = phone.store.internals.caches.players.all.value;
  expect(newcomersIn(own, readNightLink(link).value.records.players).map(({ sameName }) => sameName)).toEqual([
    'a1',
    null,
  ]);
  await open(phone, link, { answers: Object.entries({ ada: null, ben: 'b' }) });
  const seats = (await phone.history()).map((result) => result.seats.map(({ player }) => player).join());
  expect(seats).toEqual(['a1,b', 'ada,b', 'ada,b']);
});

test('joining shares a history under the group’s names, or keeps it off the other phones', async () => {
  const ada = await host();
  const [sharer, keeper] = [await playedBefore('a:Ada', 'b:Benny'), await playedBefore('a:Ada', 'z:Zed')];
  await join(keeper, ada);
  expect(await sync(keeper, ada)).toMatchObject({ added: [] });
  expect(keeper.store.groups.rows.value).toHaveLength(2);
  await join(sharer, ada, { sharing: true, answers: [['ben', 'b']] });
  await sync(sharer, ada);
  expect(await ada.results()).toEqual(['Ada 0*, Ben 10', 'Ada 0*, Ben 10', 'Ada 0*, Ben 10']);
  expect(ada.names()).toEqual(['Ada', 'Ben']);
  expect(sharer.store.groups.rows.value).toHaveLength(1);
});

test('someone who had only links joins with nothing doubled', async () => {
  const [ada, ben] = [await host(), await Phone.open()];
  await open(ben, await linkFrom(ada));
  await join(ben, ada, { sharing: true });
  await sync(ben, ada);
  await sync(ada, ben);
  expect(await ben.history()).toEqual(await ada.history());
  expect(await ben.results()).toHaveLength(2);
});

test('a group’s file restores its history on another phone, without the key or another group', async () => {
  const [ada, ben] = [await host(), await Phone.open()];
  const { id, key } = await shareGroup(ada.store, '');
  await createGroup(ada.store, 'Work');
  await addResult(ada.store, resultOf('other-group', [ada.store.players.enrol('Boss').id]));
  await switchGroup(ada.store, id);
  const { value } = await writeGroupFile(ada.store, id);
  const file = await value.parts[0].text();
  for (const secret of [key, 'Work', 'Boss']) expect(file).not.toContain(secret);
  await ben.bringIn(file);
  expect([value.matches, await ben.history()]).toEqual([2, await ada.history()]);
});

test('a night needs a backup until another member’s phone holds all of it', async () => {
  const { store } = await host();
  const group = await shareGroup(store, '');
  await notePhone(store, group, { phone: 'ben', owner: 'Ben', matches: ['logged'] });
  expect(await nightsOnlyHere(store, 0, 10)).toEqual([NIGHT]);
  await notePhone(store, group, { phone: 'cleo', owner: 'Cleo', matches: ['typed'] });
  expect(await nightsOnlyHere(store, 0, 10)).toEqual([]);
});
