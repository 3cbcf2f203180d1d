import { afterEach, expect, test, vi } from 'vitest';
import { HostClock } from '../../src/net/guest/host-clock';

afterEach(() => vi.useRealTimers());

function offsetAfter(...trips) {
  vi.useFakeTimers({ now: 0 });
  const clock = new HostClock();
  for (const trip of trips) clock.addReading(...trip);
  return clock.now();
}

test('a host five minutes ahead is read at the middle of the round trip', () => {
  expect(offsetAfter([1000, 301_020, 1040])).toBe(300_000);
});

test('a slow trip does not spoil a quick one', () => {
  expect(offsetAfter([1000, 301_020, 1040], [2000, 303_900, 4000])).toBe(300_000);
});

test('a clock that is set is followed at once', () => {
  expect(offsetAfter([1000, 301_020, 1040], [2000, 2100, 2200])).toBe(0);
});
