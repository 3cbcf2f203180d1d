import { describe, expect, test } from 'vitest';
import { Phone } from '../storage/phones';
import { attempt, plain, read, readAny, sample } from './files';

const kept = (name) => sample(`as-people-keep-them/${name}`);
const cases = Object.entries(JSON.parse(kept('expected.json'))).flatMap(([name, all]) => all.map((one) => [name, one]));

test.each(cases)('%s gives its known answer (%#)', async (name, { answers, plays, reason }) => {
  if (reason) expect(await attempt(kept(name), answers)).toMatchObject({ ok: false, reason });
  else expect((await readAny(kept(name), answers)).lines).toEqual(plays);
});

test.each(['long.csv', 'wide-excel.csv', 'bgstats.json'])('%s reads as it does with readPlays', async (name) => {
  expect((await readAny(sample(name))).plays).toEqual(read(sample(name)).plays);
});

test.each(['sorted-by-player.csv', 'blank-row-between.csv', 'total-column.csv'])(
  'readPlays has the right winners for %s too, and says what it assumed',
  async (name) => {
    const { plays, warnings } = await readAny(kept(name));
    expect(warnings).not.toEqual([]);
    expect(read(kept(name))).toEqual({ plays, warnings });
  },
);

test('a backup gives its finished matches', async () => {
  const phone = await Phone.open();
  await phone.bringIn(sample('long.csv'));
  const { kind, plays } = await readAny(await phone.backUp());
  expect([kind, plain(plays)]).toEqual(['backup', plain(read(sample('long.csv')).plays)]);
});

test.each([
  ['game', kept('one-game.csv'), {}, /which game/],
  ['date', 'Game,Ada\nGo,1', {}, /which date/],
  ['date', 'Game,Ada\nGo,1', { date: 'Friday' }, /“Friday” is not a date/],
  ['everyone', kept('winner-only.csv'), {}, /who played/],
  ['dateOrder', sample('ambiguous-dates.csv'), {}, /day or the month first/],
  ['sheet', kept('league.xlsx'), { sheet: 'Gone' }, /no sheet called “Gone”/],
  ['columns', kept('total-column.csv'), { columns: { Date: 'date', Spiel: 'game' } }, /no “Spiel” column/],
])('a refusal says that it needs %s (%#)', async (needs, file, answers, message) => {
  expect(await attempt(file, answers)).toMatchObject({ ok: false, needs, message: expect.stringMatching(message) });
});

test('a date in the future warns, but tonight in any time zone does not', async () => {
  const { warnings } = await readAny('date,game,Ada\n2027-01-01,Go,1\n2027-01-03,Go,1');
  expect(warnings).toEqual(['Row 3: the date is in the future.']);
});

describe('names and titles that are longer than typed ones', () => {
  const long = 'x'.repeat(5000);
  const file = (...names) => `date,game,player,score\n${names.map((name) => `2026-12-18,Go,${name},1\n`).join('')}`;
  const namesIn = async (...names) =>
    (await readAny(file(...names))).plays.flatMap(({ players }) => players.map(({ name }) => name));

  test('are cut, with a warning', async () => {
    const { plays, warnings } = await readAny(file(long + long).replace('Go', `G${long}`));
    expect([plays[0].game, plays[0].players[0].name]).toEqual([`G${'x'.repeat(39)}`, 'x'.repeat(40)]);
    expect(warnings).toEqual(Array(2).fill(expect.stringMatching(/^Row 2: .*too long/)));
  });

  test('stay distinct, wherever they differ', async () => {
    const names = await namesIn('x'.repeat(40), `${long}a`, `${long}b`, `${long}a${long}`, `${long}b${long}`);
    expect(new Set(names).size).toBe(5);
    expect(Math.max(...names.map(({ length }) => length))).toBe(40);
  });

  test('stay one where they are one, and keep whole characters', async () => {
    const [one, other, faces] = await namesIn(long, long.toUpperCase(), `a${'😀'.repeat(30)}`);
    expect([other, faces]).toEqual([one, `a${'😀'.repeat(19)}`]);
  });
});
