import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { steadyTime, storedSteadyTime } from '../../src/platform/steady-time';

const START = Date.UTC(2026, 11, 18, 19);
const HOUR = 3_600_000;

beforeEach(() => {
  const stored = new Map();
  vi.useFakeTimers({ now: START });
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('it runs on when the time is set back, and follows a phone that has slept', () => {
  const now = steadyTime();
  vi.advanceTimersByTime(5000);
  vi.setSystemTime(Date.now() - HOUR);
  vi.advanceTimersByTime(2000);
  expect(now()).toBe(START + 7000);
  vi.setSystemTime(Date.now() + 60_000);
  expect(now()).toBe(START + 67_000);
});

test('a reload keeps the correction for the same match, and for no other', () => {
  const now = storedSteadyTime('match', 'a');
  vi.setSystemTime(START - HOUR);
  now();
  vi.advanceTimersByTime(9000);
  expect(storedSteadyTime('match', 'a')()).toBe(START + 9000);
  expect(storedSteadyTime('match', 'b')()).toBe(START - HOUR + 9000);
});

test('set back while the app was closed, it goes on from the last time that it gave', () => {
  vi.setSystemTime(START - HOUR);
  const now = storedSteadyTime('match', 'a', START);
  vi.advanceTimersByTime(3000);
  expect(now()).toBe(START + 3000);
});
