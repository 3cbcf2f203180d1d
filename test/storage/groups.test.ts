import { effect } from '@preact/signals';
import { describe, expect, onTestFinished, test } from 'vitest';
import { inheritLineup, LAST_LINEUP } from '../../src/match/last-time';
import { isProvenMember, proveMembership } from '../../src/net/sync/membership-proof';
import { addResult, changeMatch, deleteMatch, mergePlayers } from '../../src/storage/edits';
import { eraseDatabase, writeRecords } from '../../src/storage/everything';
import {
  changeKey,
  createGroup,
  joinGroup,
  leaveGroup,
  renameGroup,
  setOwner,
  shareGroup,
  switchGroup,
} from '../../src/storage/group-edits';
import { readGroupRecords, receiveRecords } from '../../src/storage/group-exchange';
import { eraseGroup, moveMatches } from '../../src/storage/group-moves';
import { followHistory } from '../../src/storage/history';
import { readRecentCounts } from '../../src/storage/regulars';
import { bringBack, followRemovedMatches } from '../../src/storage/removed-matches';
import { Phone } from './phones';
import { match, people, resultOf } from './rows';

const NIGHT = '2026-12-18';
const ids = (rows) => rows.map(({ id }) => id).sort();
const current = ({ store }) => store.groups.current.value;
const watched = (signal) => {
  onTestFinished(effect(() => void signal.value));
  return signal;
};
const send = async (from, to, group, selection) =>
  receiveRecords(to.store, group, JSON.parse(JSON.stringify(await readGroupRecords(from.store, group, selection))), {
    owner: 'Ada',
  });

/** A phone from before groups, with one finished match, one open one and a named night. */
const veteran = () =>
  Phone.with(people('a:Ada', 'b:Ben', 'c:Cleo'), match('old', ['a', 'b'], [1], true), match('open', ['a', 'c'], [1]), {
    nights: [{ id: NIGHT, name: 'Birthday', note: 'Cake' }],
  });

async function withTwoGroups() {
  const phone = await veteran();
  const invitation = await shareGroup(phone.store, '', 'https://relay.test/');
  const work = await createGroup(phone.store, 'Work');
  await addResult(phone.store, resultOf('lunch', ['a', phone.store.players.enrol('Boss').id]));
  phone.store.nights.put({ id: NIGHT, name: 'Office party', note: 'Do not tell' });
  await phone.store.flush();
  return { phone, invitation, friends: invitation.id, work };
}

describe('the first group', () => {
  test('has no row until it is named, and then keeps its matches, nights and lineup', async () => {
    const phone = await veteran();
    phone.store.memos.set(LAST_LINEUP, [{ player: 'a' }]);
    expect(phone.store.groups.rows.value).toEqual([{ id: '', name: '' }]);
    const id = await renameGroup(phone.store, '', ' Fridays ');
    for (const page of [phone, await phone.tab()]) {
      expect(page.store.groups.rows.value).toEqual([{ id, name: 'Fridays' }]);
      expect(ids(await page.history())).toEqual(['old']);
      expect(page.store.nights.rows.value).toEqual([{ id: NIGHT, name: 'Birthday', note: 'Cake' }]);
      expect(page.store.memos.get(LAST_LINEUP)).toEqual([{ player: 'a' }]);
    }
  });

  test('gets one id and one key when two tabs share it at once', async () => {
    const phone = await veteran();
    const tab = await phone.tab();
    const [one, other] = await Promise.all([shareGroup(phone.store, ''), shareGroup(tab.store, '')]);
    expect(one).toEqual(other);
    expect(await phone.db.rows('groups').count()).toBe(1);
  });

  test.each([
    ['stays apart when the phone joins without it', undefined, [], 2],
    ['becomes the joined group when it is brought along', '', ['old'], 1],
  ])('%s', async (_, bring, shared, groups) => {
    const invitation = await shareGroup((await Phone.open()).store, '');
    const phone = await veteran();
    await joinGroup(phone.store, invitation, bring);
    expect(current(phone)).toMatchObject({ id: invitation.id, key: invitation.key });
    expect(phone.store.groups.rows.value).toHaveLength(groups);
    const records = await readGroupRecords(phone.store, invitation.id);
    expect(ids(records.matches)).toEqual(shared);
    expect(records.nights).toHaveLength(shared.length);
  });
});

test('a new member’s first set-up seats the players of the group’s latest match, and leaves a later one alone', async () => {
  const host = await veteran();
  await inheritLineup(host.store);
  expect(host.store.memos.get(LAST_LINEUP)).toEqual([]);
  const invitation = await shareGroup(host.store, '', 'https://relay.test/');
  await addResult(host.store, resultOf('latest', ['c', 'a', 'b'], { at: 2 }));
  await addResult(host.store, resultOf('solo', ['b'], { at: 3 }));
  const member = await Phone.with();
  await joinGroup(member.store, invitation);
  await send(host, member, invitation.id);

  await inheritLineup(member.store);
  expect(member.store.memos.get(LAST_LINEUP)).toEqual([{ player: 'c' }, { player: 'a' }, { player: 'b' }]);
  member.store.memos.set(LAST_LINEUP, [{ player: null }, { player: 'b' }]);
  await inheritLineup(member.store);
  expect(member.store.memos.get(LAST_LINEUP)).toEqual([{ player: null }, { player: 'b' }]);
});

describe('two groups on one phone', () => {
  test('each has its own results, nights, players, regulars and lineup', async () => {
    const { phone, friends } = await withTwoGroups();
    const { store } = phone;
    const history = watched(followHistory(store));
    const shown = () => ({
      results: ids(history.value?.results ?? []),
      players: history.value?.players.map(({ name }) => name).sort(),
      night: store.nights.find(NIGHT)?.name,
    });
    store.memos.set(LAST_LINEUP, [{ player: 'a' }]);
    await expect.poll(shown).toEqual({ results: ['lunch'], players: ['Ada', 'Boss', 'Cleo'], night: 'Office party' });
    await switchGroup(store, friends);
    expect(shown()).toEqual({ results: ['old'], players: ['Ada', 'Ben', 'Cleo'], night: 'Birthday' });
    expect([...(await readRecentCounts(store)).keys()]).toEqual(['a', 'b']);
    expect(store.memos.get(LAST_LINEUP)).toEqual([]);
  });

  test('a group’s records hold nothing of the other, of open matches or of settings', async () => {
    const { phone, friends, work } = await withTwoGroups();
    const pack = (id) => ({ id, name: id, dilemmas: ['Would you?'], updatedAt: 1 });
    const [record] = match('old', ['a', 'b'], []).matches;
    await phone.db.rows('matches').put({ ...record, deck: { packs: ['played'] } });
    await writeRecords(phone.store, {
      packs: [pack('played'), pack('private')],
      titles: [{ id: 'hearts', name: 'Hearts' }],
      memos: [{ id: 'secret', value: 1 }],
    });
    const records = await readGroupRecords(phone.store, friends);
    expect(Object.fromEntries(Object.entries(records).map(([table, rows]) => [table, ids(rows)]))).toEqual({
      ...{ groups: [friends], players: ['a', 'b'], nights: [`${NIGHT}@${friends}`] },
      ...{ packs: ['played'], titles: [], matches: ['old'] },
    });
    expect(records.matches[0].lines).toHaveLength(1);
    expect(JSON.stringify(records)).not.toMatch(new RegExp(`${work}|Work|Boss|Office|Cleo|${current(phone).key}`));
  });

  test('one night’s records are its results, with the aliases of those who played', async () => {
    const { phone, friends } = await withTwoGroups();
    await switchGroup(phone.store, friends);
    await addResult(phone.store, resultOf('later', ['a'], { night: '2026-12-19' }));
    await mergePlayers(phone.store, 'b', 'c');
    const records = await readGroupRecords(phone.store, friends, { night: NIGHT, logs: false });
    expect(records.matches.map(Object.keys)).toEqual([['id', 'result', 'facts', 'edits']]);
    expect(ids(records.players)).toEqual(['a', 'b', 'c']);
  });

  test('what arrives for one group cannot change the other, settings or open matches', async () => {
    const { phone, friends, work } = await withTwoGroups();
    const before = await phone.everything();
    const late = '7fffffffffffffff-x';
    const into = (id, group) => ({ id, groups: [{ id: group, included: true }] });
    await receiveRecords(phone.store, friends, {
      groups: [{ id: work, name: 'Renamed', stamps: { name: late } }],
      nights: [NIGHT, `${NIGHT}@${work}`].map((id) => ({ id, name: 'Renamed', note: '', stamps: { name: late } })),
      memos: [{ id: 'planted', value: 1 }],
      players: [{ id: 'damaged' }],
      matches: [
        { id: 'lunch', edits: into('lunch', friends) },
        { id: 'new', result: resultOf('new', ['a']), edits: into('new', work) },
        { id: 'mask', result: resultOf('lunch', ['b']), edits: into('mask', friends) },
        { id: 'half', bookmark: match('half', ['a'], [0]).bookmarks[0], edits: into('half', friends) },
      ],
    });
    expect(await phone.everything()).toEqual(before);
  });

  test('a moved match is listed on the old group’s phones, which do not learn where it went', async () => {
    const { phone, invitation, friends, work } = await withTwoGroups();
    const ben = await Phone.open();
    await joinGroup(ben.store, invitation);
    expect(await send(phone, ben, friends)).toMatchObject({ added: ['old'], nights: [NIGHT] });
    await switchGroup(phone.store, friends);
    await moveMatches(phone.store, ['old'], work);
    await switchGroup(phone.store, work);
    await changeMatch(phone.store, 'old', { note: 'For work only' });
    expect(ids(await phone.history())).toEqual(['lunch', 'old']);

    expect(await send(phone, ben, friends)).toMatchObject({ removed: ['old'] });
    expect(await ben.history()).toEqual([]);
    expect(JSON.stringify(await ben.everything())).not.toMatch(new RegExp(`${work}|work only`));
    const removed = watched(followRemovedMatches(ben.store, friends));
    await expect.poll(() => removed.value).toMatchObject([{ result: { id: 'old' }, how: 'moved', from: 'Ada' }]);
  });

  test('a move can be undone', async () => {
    const { phone, friends } = await withTwoGroups();
    const undo = await moveMatches(phone.store, ['lunch'], friends);
    expect(await phone.history()).toEqual([]);
    await undo();
    expect(ids(await phone.history())).toEqual(['lunch']);
    await switchGroup(phone.store, friends);
    expect(ids(await phone.history())).toEqual(['old']);
  });

  test('a named group that is brought along takes its nights with it, and is gone', async () => {
    const { phone, work } = await withTwoGroups();
    const invitation = await shareGroup((await Phone.open()).store, '');
    await joinGroup(phone.store, invitation, work);
    expect(ids(phone.store.groups.rows.value)).not.toContain(work);
    expect(await phone.results()).toEqual(['Ada 0*, Boss 10']);
    expect(phone.store.nights.find(NIGHT).name).toBe('Office party');
    expect(JSON.stringify(await phone.everything())).not.toContain(work);
  });

  test('erasing one leaves the other whole, and no trace', async () => {
    const { phone, friends, work } = await withTwoGroups();
    await eraseGroup(phone.store, work);
    expect(current(phone).id).toBe(friends);
    expect(await phone.results()).toEqual(['Ada 0*, Ben 10']);
    expect(JSON.stringify(await phone.everything())).not.toMatch(new RegExp(`${work}|Boss|Office|lunch`));
  });
});

test('a deletion from another phone is listed until it is undone, and the undo travels', async () => {
  const [ada, ben] = [await veteran(), await Phone.open()];
  const invitation = await shareGroup(ada.store, '');
  const { id } = invitation;
  await joinGroup(ben.store, invitation);
  await send(ada, ben, id);
  await deleteMatch(ada.store, 'old');
  await send(ada, ben, id);
  const removed = watched(followRemovedMatches(ben.store, id));
  await expect.poll(() => removed.value).toMatchObject([{ how: 'deleted' }]);
  await bringBack(ben.store, id, ['old']);
  await expect.poll(() => removed.value).toEqual([]);
  expect(await send(ben, ada, id)).toMatchObject({ added: ['old'] });
  expect(await send(ben, ada, id)).toMatchObject({ added: [], edited: [], removed: [], editedRows: 0 });
});

describe('backups', () => {
  test('keep groups apart on another phone, beside its own history, and hold no key', async () => {
    const { phone, invitation, friends } = await withTwoGroups();
    const backup = await phone.backUp();
    expect(backup).not.toContain(invitation.key);
    const other = await Phone.with(people('z:Zoe'), match('own', ['z'], [0], true));
    await other.bringIn(backup);
    expect(other.store.groups.rows.value.map(({ key }) => key)).toEqual([undefined, undefined, undefined]);
    expect([current(other).id, ids(await other.history())]).toEqual([friends, ['old']]);
    const shown = [];
    for (const { id } of other.store.groups.rows.value) {
      await switchGroup(other.store, id);
      shown.push(ids(await other.history()));
    }
    expect(shown.sort()).toEqual([['lunch'], ['old'], ['own']]);
  });

  test('one from before groups leaves its matches and nights in the group that they went to', async () => {
    const phone = await veteran();
    const backup = await phone.backUp();
    await createGroup(phone.store, 'Work');
    await phone.bringIn(backup);
    expect([await phone.history(), phone.store.nights.rows.value]).toEqual([[], []]);
  });

  test('one with no groups goes to the current group', async () => {
    const phone = await Phone.open();
    const id = await createGroup(phone.store, 'Work');
    await phone.bringIn(await (await veteran()).backUp());
    expect(await readGroupRecords(phone.store, id)).toMatchObject({
      matches: [{ id: 'old' }],
      nights: [{ note: 'Cake' }],
    });
  });
});

describe('the key', () => {
  test('proves membership for one room and one claim', async () => {
    const { store } = await Phone.open();
    const group = await shareGroup(store, '');
    const proof = proveMembership(group, 'ROOM', 'ben');
    expect(isProvenMember(group, 'ROOM', 'ben', ['other', proof])).toBe(true);
    expect(isProvenMember(group, 'OTHER', 'ben', [proof])).toBe(false);
    expect(isProvenMember(group, 'ROOM', 'cleo', [proof])).toBe(false);
    expect(isProvenMember(await changeKey(store, group.id), 'ROOM', 'ben', [proof])).toBe(false);
    expect(isProvenMember({ id: group.id }, 'ROOM', 'ben', [proof])).toBe(false);
  });

  test('is gone after leaving, which keeps the history, and after erasing', async () => {
    const phone = await veteran();
    const { id, key } = await shareGroup(phone.store, '');
    await setOwner(phone.store, id, 'a');
    await leaveGroup(phone.store, id);
    expect(current(phone)).toEqual({ id, name: '', owner: 'a' });
    expect(await phone.history()).toHaveLength(1);
    await expect(receiveRecords(phone.store, id, people('z:Zoe'), { key })).rejects.toThrow();
    await shareGroup(phone.store, id);
    await eraseDatabase(phone.store);
    expect(await (await phone.tab()).db.phone.toArray()).toEqual([]);
  });
});
