import { afterEach, describe, expect, test, vi } from 'vitest';
import { nightOf } from '../../src/records/night';
import { addDays, isDay, sameTimeOn, weekdayOf } from '../../src/records/statistics/days';
import { fullDate, nightName } from '../../src/ui/results/dates';

afterEach(() => vi.unstubAllEnvs());

const at = (text) => Date.parse(text);

describe.each([
  ['Pacific/Pago_Pago', '-11:00'],
  ['America/St_Johns', '-03:30'],
  ['UTC', 'Z'],
  ['Asia/Kathmandu', '+05:45'],
  ['Pacific/Kiritimati', '+14:00'],
])('in %s', (zone, offset) => {
  test('a night runs until 5 in the morning, also into a new year', () => {
    vi.stubEnv('TZ', zone);
    expect(nightOf(at(`2026-12-31T05:00:00${offset}`))).toBe('2026-12-31');
    expect(nightOf(at(`2027-01-01T04:59:59${offset}`))).toBe('2026-12-31');
    expect(nightOf(at(`2027-01-01T05:00:00${offset}`))).toBe('2027-01-01');
  });

  test('a night keeps its date and weekday', () => {
    vi.stubEnv('TZ', zone);
    expect(fullDate('2026-12-18')).toBe('Friday 18 December 2026');
    expect(weekdayOf('2026-12-18')).toBe(4);
    expect(addDays('2028-02-28', 2)).toBe('2028-03-01');
  });

  test('a redated match keeps its time of day, also after midnight', () => {
    vi.stubEnv('TZ', zone);
    expect(sameTimeOn('2026-12-04', at(`2026-12-18T21:15:00${offset}`))).toBe(at(`2026-12-04T21:15:00${offset}`));
    expect(sameTimeOn('2026-12-04', at(`2026-12-19T01:30:00${offset}`))).toBe(at(`2026-12-05T01:30:00${offset}`));
  });
});

test('nights end at 5 by the wall clock when the clocks change', () => {
  vi.stubEnv('TZ', 'Europe/London');
  expect(nightOf(at('2026-03-29T04:59:00+01:00'))).toBe('2026-03-28');
  expect(nightOf(at('2026-03-29T05:00:00+01:00'))).toBe('2026-03-29');
  expect(nightOf(at('2026-10-25T04:59:00Z'))).toBe('2026-10-24');
  expect(nightOf(at('2026-10-25T05:00:00Z'))).toBe('2026-10-25');
  expect(addDays('2026-10-24', 2)).toBe('2026-10-26');
});

test('redating across a clock change, or into its missing hour, stays in the night asked for', () => {
  vi.stubEnv('TZ', 'Europe/London');
  expect(sameTimeOn('2026-07-03', at('2026-01-09T20:00:00Z'))).toBe(at('2026-07-03T20:00:00+01:00'));
  expect(nightOf(sameTimeOn('2026-03-28', at('2026-01-10T01:30:00Z')))).toBe('2026-03-28');
});

test('recent nights have plain names, and old ones their year', () => {
  const names = ['2027-01-02', '2027-01-01', '2026-12-18'].map((night) => nightName(night, '2027-01-02'));
  expect(names).toEqual(['Tonight', 'Last night', 'Friday 18 December 2026']);
  expect(nightName('2026-12-18', '2026-12-25')).toBe('Friday 18 December');
});

test('only real days are days', () => {
  expect(['2028-02-29', '2026-02-29', '2026-13-01', '0002-01-01', ''].map(isDay)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});
