import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { startOn, tablePhone, tap } from '../net/phones';

const HOUR = 3_600_000;
const startScruples = async () => startOn(await tablePhone(), 'scruples');
const handOn = (match, seat) => tap(match, { type: 'turn-handed', seat });

afterEach(() => vi.useRealTimers());

test.each([
  [{ type: 'left', seat: 2 }],
  [{ type: 'reseated', order: [0, 2, 1, 3] }],
  [{ type: 'way-changed', lighter: true }],
  [{ type: 'abandoned' }],
])('a draft outlasts %j, and its undoing and redoing', async (event) => {
  const match = await startScruples();
  match.setDraft('half');
  tap(match, event);
  expect(match.draft.value).toBe('half');
  match.undo();
  expect(match.draft.value).toBe('half');
  match.redo();
  expect(match.draft.value).toBe('half');
});

test('a draft waits at its step while Undo and Redo move away and back, until something is played', async () => {
  const match = await startScruples();
  handOn(match, 1);
  match.setDraft('later');
  match.undo();
  expect(match.draft.value).toBeNull();
  match.setDraft('earlier');
  match.redo();
  expect(match.draft.value).toBe('later');
  match.undo();
  expect(match.draft.value).toBe('earlier');
  handOn(match, 2);
  expect(match.draft.value).toBeNull();
  match.undo();
  expect(match.draft.value).toBeNull();
});

test.each([
  ['50 minutes on', 50 * 60_000, 50],
  ['a year on', 365 * 24 * HOUR, null],
  ['a year back', -365 * 24 * HOUR, 0],
])('with the time %s, a match lasts as long as was played, or has no duration', async (_, change, minutes) => {
  const match = await startScruples();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + change });
  tap(match, { type: 'ended-early' });
  expect(match.result.value.minutes).toBe(minutes);
});
