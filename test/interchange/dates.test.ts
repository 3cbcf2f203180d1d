import { afterEach, expect, test, vi } from 'vitest';
import { read, refusal } from './files';

const file = (...dates) => `date;game;Ada\n${dates.map((date) => `${date};Go;1\n`).join('')}`;
const dates = (written, options) => read(file(...written), options).plays.map(({ date }) => date);

afterEach(() => vi.unstubAllEnvs());

test.each([
  ...['2026-12-18', '2026/12/18', '20261218', '18.12.2026', '18.12.26', '18. 12. 2026', '18/12/2026', '12/18/26'],
  ...[
    '18-12-2026',
    '18 Dec 2026',
    '18-Dec-26',
    '18th December 2026',
    'Dec 18, 2026',
    'DEC. 18 2026',
    '18. Dezember 2026',
  ],
  ...['Friday, December 18, 2026', '18 décembre 2026', '46374', '2026-12-18 00:00:00'],
])('%s is 18 December with no time of day', (written) => {
  expect(read(file(written)).plays[0]).toEqual({ game: 'Go', date: '2026-12-18', players: expect.anything() });
});

test.each([
  ['2026-12-18T23:30:00-11:00', '23:30:00'],
  ['2026-12-18T00:30:15.250Z', '00:30:15'],
  ['12/18/2026 12:05 AM', '00:05:00'],
  ['Dec 18, 2026 at 7:05\u202fPM', '19:05:00'],
  ['46374,75', '18:00:00'],
])('%s keeps its day and its time', (written, time) => {
  expect(read(file(written)).plays[0]).toMatchObject({ date: '2026-12-18', time });
});

test.each(['Pacific/Pago_Pago', 'Europe/London', 'Pacific/Kiritimati'])('a date does not move in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(dates(['2026-03-29', '29 Mar 2026', '2026-03-29 01:30', '46110'])).toEqual(Array(4).fill('2026-03-29'));
});

test('one date settles the order for the whole file, wherever it stands', () => {
  expect(dates(['03/04/2026', '13/04/2026'])).toEqual(['2026-04-03', '2026-04-13']);
  expect(dates(['03/04/2026', '04/13/2026'])).toEqual(['2026-03-04', '2026-04-13']);
  expect(dates(['04/04/2026', '03.04.2026'])).toEqual(['2026-04-04', '2026-04-03']);
});

test('where the file cannot settle the order, the caller does', () => {
  expect(refusal(file('2026-01-20', '03/04/2026'))).toMatch(/^ambiguous-dates: Row 3: “03\/04\/2026”/);
  expect(dates(['03/04/2026'], { dateOrder: 'dmy' })).toEqual(['2026-04-03']);
  expect(dates(['03/04/2026'], { dateOrder: 'mdy' })).toEqual(['2026-03-04']);
});

test('the file outranks an order that cannot be right, and says so', () => {
  const { plays, warnings } = read(file('18/12/2026'), { dateOrder: 'mdy' });
  expect([plays[0].date, warnings]).toEqual(['2026-12-18', [expect.stringMatching(/^Row 2.*other order/)]]);
});

test.each(['26-12-18', '26/12/18', '26-12-18 19:30', '26-Dec-18'])(
  '%s could begin with its year, and says so',
  (written) => {
    const { plays, warnings } = read(file('2026-01-01', written, '26-12-19'));
    expect(plays[1].date).toBe('2018-12-26');
    expect(warnings).toEqual([expect.stringMatching(/^Row 3: “26.*” was read as 2018-12-26.*four digits/)]);
  },
);

test.each([['26-12-2018'], ['26.12.18'], ['12/18/26'], ['18 Dec 26'], ['26-12-26'], ['26-12-18', '26-12-99']])(
  'a file with %s leaves no doubt about the year',
  (...written) => expect(read(file(...written)).warnings).toEqual([]),
);

test('dates in both orders are refused', () => {
  expect(refusal(file('13/04/2026', '04/13/2026'))).toMatch(/^mixed-dates.*Row 2.*Row 3/);
});

test.each([
  '2026-02-30',
  '29.02.2027',
  '13/13/2026',
  '12.18.2026',
  '18 Foo 2026',
  '18 Dec',
  'soon',
  '7',
  '2026-12-18 25:00',
])('%s is no date', (written) => expect(refusal(file('2026-01-01', written))).toMatch(/^bad-date: Row 3/));
