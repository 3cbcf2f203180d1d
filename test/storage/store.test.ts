import Dexie from 'dexie';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { LAST_LINEUP } from '../../src/match/last-time';
import { addResult, changeMatch, correctResult, deleteMatch, mergePlayers, reseat } from '../../src/storage/edits';
import { eraseDatabase } from '../../src/storage/everything';
import { followHistory } from '../../src/storage/history';
import { loadMatch, MatchSaver } from '../../src/storage/match-saver';
import { readFacts } from '../../src/storage/queries';
import { nightsOnlyHere } from '../../src/storage/recent-nights';
import { databaseWith, Phone } from './phones';
import { match, people, resultOf } from './rows';

const PAIR = ['a', 'b'];
const PLAYERS = people('a:Ada', 'b:Ben', 'y:Benny');
const until = (check) => vi.waitFor(check, { timeout: 50_000 });

afterEach(() => vi.restoreAllMocks());

describe('saving a match', () => {
  const { matches, bookmarks } = match('m', PAIR, [1]);
  const played = (...lines) => ({
    id: 'm',
    record: matches[0],
    lines,
    bookmark: { ...bookmarks[0], at: lines.length },
  });
  const linesOn = async ({ store }) => (await loadMatch(store, 'm')).lines;

  /** Saves these lines from a tab that believes `known` to be stored, and gives the conflict, if there was one. */
  async function save({ store }, known, ...lines) {
    const onConflict = vi.fn();
    new MatchSaver(store, known, onConflict).save(played(...lines));
    await store.flush();
    return onConflict.mock.lastCall?.[0];
  }

  test('a tap reads one line and writes its own, however long the log', async () => {
    const phone = await Phone.open();
    await save(phone, [], 'a', 'b', 'c');
    const [put, read] = [vi.spyOn(phone.db.lines, 'bulkPut'), vi.spyOn(phone.db, 'linesOf')];
    await save(phone, ['a', 'b', 'c'], 'a', 'b', 'c', 'd');
    expect(put).toHaveBeenCalledExactlyOnceWith([{ match: 'm', number: 3, line: 'd' }]);
    expect(read).toHaveBeenCalledExactlyOnceWith('m', 2);
  });

  test('a write that went through although it seemed to fail is no conflict', async () => {
    const phone = await Phone.open();
    await save(phone, [], 'a', 'b');
    expect([await save(phone, ['a'], 'a', 'b', 'c'), await linesOn(phone)]).toEqual([undefined, ['a', 'b', 'c']]);
  });

  test('a tab that is behind does not move the bookmark back', async () => {
    const phone = await Phone.open();
    await save(phone, [], 'a', 'b');
    expect(await save(phone, ['a'], 'a')).toEqual({ id: 'm', kept: false });
    expect(phone.store.openMatches.value[0].bookmark.at).toBe(2);
  });

  test('a match that was erased or deleted under a running game is there again', async () => {
    const phone = await Phone.open();
    await save(phone, ['a', 'b'], 'a', 'b', 'c');
    expect(await loadMatch(phone.store, 'm')).toMatchObject(played('a', 'b', 'c'));
    await deleteMatch(phone.store, 'm');
    expect(phone.store.openMatches.value).toHaveLength(0);
    await save(phone, ['a', 'b', 'c'], 'a', 'b', 'c', 'd');
    expect(phone.store.openMatches.value).toHaveLength(1);
  });

  test('a missing line leaves a hole rather than shifting the rest', async () => {
    const phone = await Phone.open();
    await save(phone, [], 'a', 'b', 'c');
    await phone.db.linesOf('m', 1).limit(1).delete();
    expect(await linesOn(phone)).toEqual(['a', null, 'c']);
  });

  test('steps that diverged from another tab’s are kept as a version that does not count', async () => {
    const phone = await Phone.open();
    await save(phone, [], 'a', 'theirs');
    expect(await save(phone, ['a'], 'a', 'ours', 'ours too')).toEqual({ id: 'm', kept: true });
    await save(phone, ['a', 'theirs'], 'a', 'theirs', 'more');
    expect(await loadMatch(phone.store, 'm')).toMatchObject({
      lines: ['a', 'theirs', 'more'],
      others: { versions: [{ lines: ['a', 'ours', 'ours too'] }] },
    });
  });

  test('on a full disk everything waits in memory, and is written once there is room', async () => {
    const phone = await Phone.open();
    const { store } = phone;
    const full = new Dexie.AbortError(new DOMException('', 'QuotaExceededError'));
    const failing = vi.spyOn(phone.db.lines, 'bulkPut').mockRejectedValue(full);
    const saver = new MatchSaver(store);
    saver.save(played('a'));
    saver.save(played('a', 'b'));
    store.players.enrol('Ada');
    await store.flush();
    expect([store.saveTrouble.value, store.allSaved.value, phone.names(), store.openMatches.value.length]).toEqual([
      'full',
      false,
      ['Ada'],
      1,
    ]);

    failing.mockRestore();
    await store.flush();
    expect([store.saveTrouble.value, store.allSaved.value]).toEqual([null, true]);
    expect([await linesOn(phone), (await phone.tab()).names()]).toEqual([['a', 'b'], ['Ada']]);
  });
});

describe('the lists in memory', () => {
  test('names that differ only in case, spacing or Unicode form are one player', async () => {
    const { players } = (await Phone.open()).store;
    expect(players.enrol(' ZOE\u0308  b ').id).toBe(players.enrol('Zoë B').id);
  });

  test('they fill in once a database that failed to open does, and a name typed meanwhile is the same player', async () => {
    const name = await databaseWith([PLAYERS, match('m', PAIR, [1])]);
    const blocked = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('Not yet', 'UnknownError');
    });
    const phone = await Phone.open({ name });
    const { players, openMatches, saveTrouble } = phone.store;
    expect([phone.names(), saveTrouble.value]).toEqual([[], 'unavailable']);
    const typed = players.enrol('ada');
    blocked.mockRestore();
    await until(() =>
      expect([phone.names(), openMatches.value.length, saveTrouble.value]).toEqual([['Ada', 'Ben', 'Benny'], 1, null]),
    );
    expect(players.find(typed.id).id).toBe('a');
  });

  test('two tabs follow each other, and each keeps the field that it changed', async () => {
    const one = await Phone.with(PLAYERS);
    const other = await one.tab();
    one.store.players.put({ ...one.store.players.find('a'), name: 'Ada L' });
    other.store.players.put({ ...other.store.players.find('a'), colour: 7 });
    for (const { store } of [one, other])
      await until(() => expect(store.players.find('a')).toMatchObject({ name: 'Ada L', colour: 7 }));
  });

  test('an edit after a restart outranks one that was made while the phone’s time was a year ahead', async () => {
    const ahead = await Phone.open({ now: () => Date.UTC(2027, 11) });
    await addResult(ahead.store, resultOf('r', PAIR, { stamp: ahead.store.internals.stamper.next() }));
    const { store } = await Phone.open({ name: ahead.name, now: () => Date.UTC(2026, 11) });
    const [before] = await ahead.history();
    await correctResult(store, before, { ...before, lowestWins: false });
    expect((await ahead.history())[0].lowestWins).toBe(false);
  });

  test('erasing leaves nothing, not even a tombstone', async () => {
    const phone = await Phone.with(PLAYERS, match('m', PAIR, [1], true));
    await deleteMatch(phone.store, 'm');
    await eraseDatabase(phone.store);
    const { db } = await phone.tab();
    expect((await Promise.all(db.tables.map((table) => table.toArray()))).flat()).toEqual([]);
  });
});

describe('editing', () => {
  const ROWS = [
    PLAYERS,
    match('m', ['a', 'y', null], [1], true),
    match('open', ['y', 'a'], [1]),
    { nights: [{ id: '2026-12-18', name: 'Launch', note: 'Cake' }] },
    { memos: [{ id: 'group', value: [{ player: 'y' }, { player: 'a' }] }] },
  ];
  const seen = async (phone) => {
    const nights = phone.store.nights.rows.value.filter(({ name, note }) => name || note);
    return {
      results: await phone.results(),
      dates: (await phone.history()).map(({ night, status, note }) => [night, status, note]),
      names: phone.names(),
      nights: nights.map(({ id, name, note }) => [id, name, note]),
      lineup: phone.store.memos.get(LAST_LINEUP).map(({ player }) => player),
      facts: [...(await readFacts(phone.store, 'scream')).keys()],
    };
  };
  const withoutFirstSeat = (result) => ({
    ...result,
    seats: result.seats.map((seat, at) => ({ ...seat, id: `${at}` })).slice(1),
  });

  test.each([
    [
      'a merge',
      (store) => mergePlayers(store, 'y', 'b'),
      { results: ['Ada 0*, Ben 10, (guest) 20'], names: ['Ada', 'Ben'], lineup: ['b', 'a'] },
    ],
    [
      'a merge of two who played together',
      (store) => mergePlayers(store, 'y', 'a'),
      { results: ['Ada 0*, Ada 10, (guest) 20'], lineup: ['a'] },
    ],
    ['a deletion', (store) => deleteMatch(store, 'm'), { results: [] }],
    ['a named guest', (store, shown) => reseat(store, shown, 2, 'b'), { results: ['Ada 0*, Benny 10, Ben 20'] }],
    [
      'a correction that drops a seat',
      (store, shown) => correctResult(store, shown, withoutFirstSeat(shown)),
      { results: ['Benny 10, (guest) 20'], facts: [] },
    ],
    [
      'not counting',
      (store) => changeMatch(store, 'm', { ignored: true }),
      { dates: [['2026-12-18', 'ignored', undefined]] },
    ],
    [
      'a new date, which the night’s name and note follow',
      (store) => changeMatch(store, 'm', { date: { night: '2026-12-11', at: 2 } }),
      { nights: [['2026-12-11', 'Launch', 'Cake']] },
    ],
  ])('%s shows, and can be undone', async (_, edit, expected) => {
    const phone = await Phone.with(...ROWS);
    const before = await seen(phone);
    const undo = await edit(phone.store, (await phone.history())[0]);
    expect(await seen(await phone.tab())).toMatchObject(expected);
    await undo();
    expect(await seen(phone)).toEqual(before);
  });

  test('a night keeps its name while it has a match, and two names are both kept', async () => {
    const other = { results: [resultOf('n', PAIR)], nights: [{ id: '2026-12-11', name: 'Quiz', note: '' }] };
    const phone = await Phone.with(...ROWS, other);
    await changeMatch(phone.store, 'm', { date: { night: '2026-12-11', at: 2 } });
    expect(phone.store.nights.find('2026-12-18').name).toBe('Launch');
    await changeMatch(phone.store, 'n', { date: { night: '2026-12-11', at: 3 } });
    expect((await seen(phone)).nights).toEqual([['2026-12-11', 'Quiz', 'Launch\nCake']]);
  });

  test('a guest who is named on one phone stays in their seat when another phone drops a seat', async () => {
    const [ours, theirs] = [await Phone.with(...ROWS), await Phone.with(...ROWS)];
    const [shown] = await ours.history();
    await reseat(ours.store, shown, 2, 'b');
    await correctResult(theirs.store, shown, withoutFirstSeat(shown));
    await ours.bringIn(await theirs.backUp());
    expect(await ours.results()).toEqual(['Benny 10, Ben 20']);
  });

  test('undoing a merge gives back a seat whose result was corrected meanwhile', async () => {
    const phone = await Phone.with(...ROWS);
    const undo = await mergePlayers(phone.store, 'y', 'b');
    const [shown] = await phone.history();
    await correctResult(phone.store, shown, withoutFirstSeat(shown));
    await undo();
    expect(await phone.results()).toEqual(['Benny 10, (guest) 20']);
  });
});

describe('reading history', () => {
  test('more than a page is read whole and in order, and followed only while it is shown', async () => {
    const results = Array.from({ length: 1600 }, (_, at) =>
      resultOf(`r${1000 + at}`, PAIR, { at, night: at < 3 ? '2026-02-01' : '2026-01-01' }),
    );
    const { store, db } = await Phone.open();
    await db.results.bulkPut([...results, { id: 'r1750-torn' }]);
    const [all, night] = [followHistory(store), followHistory(store, '2026-02-01')];
    const stops = [all, night].map((read) => read.subscribe(() => undefined));
    await until(() => expect(all.value && night.value).not.toBeNull());
    expect(all.value).toMatchObject({
      results: [...results.slice(3), ...results.slice(0, 3)],
      damaged: 1,
      unreadable: false,
    });
    expect(night.value.results).toEqual(results.slice(0, 3));

    await changeMatch(store, 'r1000', { date: { night: '2026-03-01', at: 0 } });
    await deleteMatch(store, 'r1001');
    expect([all.value.results.length, all.value.results.at(-1).id]).toEqual([1599, 'r1000']);
    await until(() => expect(night.value.results).toEqual([results[2]]));
    for (const stop of stops) stop();
    expect(all.value).toBeNull();
  });

  test('a player who was deleted on one phone is still named in a match that another played', async () => {
    const { store } = await Phone.with(PLAYERS, { results: [resultOf('r', PAIR)] });
    for (const id of ['b', 'y']) store.players.remove(id);
    const history = followHistory(store);
    const stop = history.subscribe(() => undefined);
    await until(() => expect(history.value?.players.map(({ name }) => name)).toEqual(['Ada', 'Ben']));
    stop();
  });

  test('a night needs a backup if a match of it ended after the last one', async () => {
    const at = (day, hour) => new Date(2026, 11, day, hour).getTime();
    const played = (day) => resultOf(`r${day}`, PAIR, { night: `2026-12-${day}`, at: at(day, 20), minutes: 90 });
    const { store } = await Phone.with({ results: [played(11), played(18), { ...played(18), id: 'second' }] });
    const since = (time) => nightsOnlyHere(store, time, 10);
    expect(await since(0)).toEqual(['2026-12-18', '2026-12-11']);
    expect(await since(at(11, 21))).toEqual(['2026-12-18', '2026-12-11']);
    expect(await since(at(11, 22))).toEqual(['2026-12-18']);
    expect(await since(at(19, 1))).toEqual([]);
    await deleteMatch(store, 'r11');
    expect(await since(0)).toEqual(['2026-12-18']);
  });
});

describe('the upgrade from format 1', () => {
  const noted = resultOf('m', PAIR, { night: '2026-12-11', at: 7, status: 'ignored', note: 'Cake' });
  const ROWS = [people('a:Ada', 'b:ada'), match('m', PAIR, [1, 0], true), { results: [noted] }];

  test('it keeps what people changed, and keeps namesakes apart', async () => {
    const phone = await Phone.with(...ROWS);
    expect([await phone.history(), phone.names()]).toMatchObject([[noted], ['Ada', 'ada']]);
  });

  test('it leaves damaged and newer rows as they were', async () => {
    const odd = {
      players: [{ id: 'x', name: 7 }],
      matches: [{ id: 'newer', format: 9 }],
      results: [{ id: 5 }, { id: 'bad', seats: 'gone', note: 'Cake' }, resultOf('newer', PAIR, { note: 'Cake' })],
    };
    expect(await (await Phone.with(odd)).everything()).toEqual(expect.objectContaining({ ...odd, edits: [] }));
  });

  test('if it fails halfway, format 1 is whole, and the next try succeeds', async () => {
    const name = await databaseWith(ROWS);
    const { put } = IDBObjectStore.prototype;
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...row) {
      if (this.name === 'edits') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, row);
    });
    const failed = await Phone.open({ name });
    expect(failed.store.saveTrouble.value).toBe('unavailable');
    failed.store.internals.close();
    const old = await new Dexie(name).open();
    expect([old.verno, await old.table('results').toArray(), await old.table('players').toArray()]).toEqual([
      1,
      [noted],
      ROWS[0].players,
    ]);
    old.close();
    full.mockRestore();
    expect(await (await Phone.open({ name })).history()).toMatchObject([noted]);
  });
});
