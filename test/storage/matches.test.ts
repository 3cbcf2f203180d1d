import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { beforeEach, expect, test, vi } from 'vitest';
import { db, linesOf } from '../../src/storage/database';
import { MatchSaver } from '../../src/storage/match-saver';
import { readMatch, unsavedMatches, writeMatch } from '../../src/storage/matches';
import { enrol, roster } from '../../src/storage/players';
import { allSaved, flush, saveTrouble } from '../../src/storage/writer';

const record = { id: 'm', game: 'scream' };
const match = (...lines) => ({ record, lines, bookmark: { id: 'm' }, result: null, facts: null });
const stored = async (id = 'm') => (await readMatch(id)).lines;

beforeEach(async () => {
  vi.restoreAllMocks();
  await Promise.all(db.tables.map((table) => table.clear()));
});

test('a tap writes its own line and no other', async () => {
  await writeMatch(match('a', 'b'), { lines: 0, record: null });
  const put = vi.spyOn(db.lines, 'bulkPut');
  await writeMatch(match('a', 'b', 'c'), { lines: 2, record });
  expect(put).toHaveBeenCalledExactlyOnceWith([{ match: 'm', number: 2, line: 'c' }]);
});

test('a write that went through although it seemed to fail is no conflict', async () => {
  await writeMatch(match('a', 'b'), { lines: 0, record: null });
  expect(await writeMatch(match('a', 'b', 'c'), { lines: 1, record })).toBe('saved');
  expect(await stored()).toEqual(['a', 'b', 'c']);
});

test('a tab that is behind does not move the bookmark back', async () => {
  await writeMatch({ ...match('a', 'b'), bookmark: { id: 'm', caption: 'ahead' } }, { lines: 0, record: null });
  expect(await writeMatch(match('a'), { lines: 1, record })).toBe('conflict');
  expect((await db.bookmarks.get('m')).caption).toBe('ahead');
});

test('a match that was erased under a running game is written whole again', async () => {
  await writeMatch(match('a', 'b', 'c'), { lines: 2, record });
  expect(await readMatch('m')).toMatchObject({ record, lines: ['a', 'b', 'c'] });
});

test('a missing line leaves a hole rather than shifting the rest', async () => {
  await writeMatch(match('a', 'b', 'c'), { lines: 0, record: null });
  await linesOf('m', 1).limit(1).delete();
  expect(await stored()).toEqual(['a', undefined]);
});

test('steps that diverged from another tab’s are kept as a copy', async () => {
  await writeMatch(match('a', 'theirs'), { lines: 0, record: null });
  const onConflict = vi.fn();
  new MatchSaver({ lines: 1, record }, onConflict).save(match('a', 'ours', 'ours too'));
  await flush();
  expect(await stored()).toEqual(['a', 'theirs']);
  expect(await stored(onConflict.mock.lastCall[0].copy)).toEqual(['a', 'ours', 'ours too']);
});

test('on a full disk everything waits in memory, and is written once there is room', async () => {
  const full = new Dexie.AbortError(new DOMException('', 'QuotaExceededError'));
  const failing = vi.spyOn(db.lines, 'bulkPut').mockRejectedValue(full);
  const saver = new MatchSaver({ lines: 0, record: null }, vi.fn());
  saver.save(match('a'));
  saver.save(match('a', 'b'));
  const ada = enrol('Ada');
  await flush();
  expect([saveTrouble.value, allSaved.value, roster.find(ada.id).name]).toEqual(['full', false, 'Ada']);
  expect(unsavedMatches.value.get('m').lines).toEqual(['a', 'b']);

  failing.mockRestore();
  await flush();
  expect([saveTrouble.value, allSaved.value, unsavedMatches.value.size]).toEqual([null, true, 0]);
  expect(await stored()).toEqual(['a', 'b']);
  expect(await db.players.toArray()).toEqual([ada]);
});

test('names that differ only in case, spacing or Unicode form are one player', () => {
  expect(enrol(' ZOE\u0308  b ').id).toBe(enrol('Zoë B').id);
});
