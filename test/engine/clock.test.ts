import { expect, test } from 'vitest';
import { extendClock, pauseClock, resumeClock, startClock, timeLeft } from '../../src/engine/clock';

const clock = startClock(30, 1000);

test('a clock is right however long the phone slept, and never shows more than it began with', () => {
  expect([-99_000, 1000, 13_000, 900_000].map((now) => timeLeft(clock, now))).toEqual([30_000, 30_000, 18_000, 0]);
});

test('a pause stops time', () => {
  expect(timeLeft(resumeClock(pauseClock(clock, 11_000), 500_000), 505_000)).toBe(15_000);
});

test('extra time is added to what is left, even if that is nothing', () => {
  expect(timeLeft(extendClock(clock, 15, 6000), 6000)).toBe(40_000);
  expect(timeLeft(extendClock(clock, 15, 90_000), 90_000)).toBe(15_000);
  expect(extendClock(pauseClock(clock, 21_000), 15, 90_000)).toMatchObject({ status: 'paused', left: 25_000 });
});
