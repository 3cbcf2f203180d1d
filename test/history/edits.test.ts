import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { deleteMatch, mergePlayers, replaceResult, reseat } from '../../src/features/history/edits';
import { LAST_LINEUP } from '../../src/match/last-time';
import { db } from '../../src/storage/database';
import { remembered } from '../../src/storage/memos';
import { flush } from '../../src/storage/writer';
import { result } from './results';

const [ADA, BEN, BENNY] = ['ada', 'ben', 'benny'].map((id, colour) => ({ id, name: id, colour, archived: false }));
const LOGGED = result('2026-01-09', 'Golf', 'ada 9, benny* 1, guest 5');
const TYPED = result('2026-01-16', 'Golf', 'ben 4, ada* 2');
const record = (id, players, format = 1) => ({
  id,
  format,
  game: 'sheet',
  startedAt: 0,
  starter: 0,
  seats: players.length,
  sitters: players.map((player) => ({ player })),
  options: {},
  deck: null,
});

const everything = async () => {
  await flush();
  return Promise.all(db.tables.map((table) => table.toArray()));
};
const playersIn = (sitters) => sitters.map(({ player }) => player);

beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  await db.players.bulkPut([ADA, BEN, BENNY]);
  await db.results.bulkPut([LOGGED, TYPED, { id: 'damaged', seats: 'benny' }]);
  await db.facts.put({ id: LOGGED.id, game: 'sheet', facts: [1, 2, 3] });
  await db.matches.bulkPut([
    record(LOGGED.id, ['ada', 'benny', null]),
    record('open', ['benny', 'ada']),
    record('newer', ['benny'], 2),
  ]);
  await db.lines.bulkPut(
    [LOGGED.id, LOGGED.id, 'open'].map((match, number) => ({ match, number, line: { kind: 'undo' } })),
  );
  remembered.set(LAST_LINEUP, [{ player: 'benny' }, { player: 'ada' }]);
});

test('a merge reaches results, matches, open matches and the last group', async () => {
  await mergePlayers(BENNY, BEN);
  expect(playersIn((await db.results.get(LOGGED.id)).seats)).toEqual(['ada', 'ben', null]);
  expect(playersIn((await db.matches.get(LOGGED.id)).sitters)).toEqual(['ada', 'ben', null]);
  expect(playersIn((await db.matches.get('open')).sitters)).toEqual(['ben', 'ada']);
  expect(playersIn(remembered.get(LAST_LINEUP))).toEqual(['ben', 'ada']);
  expect(await db.players.toArray()).toEqual([ADA, BEN]);
});

test('a merge leaves damaged and newer records alone, and seats nobody twice in the last group', async () => {
  await mergePlayers(BENNY, ADA);
  expect(await db.results.get('damaged')).toEqual({ id: 'damaged', seats: 'benny' });
  expect(playersIn((await db.matches.get('newer')).sitters)).toEqual(['benny']);
  expect(playersIn(remembered.get(LAST_LINEUP))).toEqual(['ada']);
});

test.each([
  ['a merge', () => mergePlayers(BENNY, BEN)],
  ['a merge of two who played together', () => mergePlayers(BENNY, ADA)],
  ['a deletion', () => deleteMatch(LOGGED.id)],
  ['a correction that drops a seat', () => replaceResult(LOGGED, { ...LOGGED, seats: LOGGED.seats.slice(1) }, false)],
])('undoing %s puts everything back', async (_, edit) => {
  const before = await everything();
  const undo = await edit();
  expect(await everything()).not.toEqual(before);
  await undo();
  expect(await everything()).toEqual(before);
});

test('deleting a match takes its log and facts, and no other’s', async () => {
  await deleteMatch(LOGGED.id);
  expect((await db.lines.toArray()).map(({ match }) => match)).toEqual(['open']);
  expect(await Promise.all([db.facts, db.matches, db.results].map((table) => table.get(LOGGED.id)))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a named guest is in the match and in its result', async () => {
  await reseat(new Map([[LOGGED.id, [2]]]), 'ben');
  expect((await db.results.get(LOGGED.id)).seats[2]).toEqual({ player: 'ben', score: 5, place: null, winner: false });
  expect(playersIn((await db.matches.get(LOGGED.id)).sitters)).toEqual(['ada', 'benny', 'ben']);
});
