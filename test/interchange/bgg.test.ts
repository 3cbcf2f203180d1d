import { expect, test } from 'vitest';
import { attempt, readAny, sample } from './files';
import { bggPage } from './writers';

const ada = { name: 'Ada' };
const ben = { name: 'Ben' };
const won = (player) => ({ ...player, win: 1 });

test('a play keeps its length, place and quantity, and the file says that there are more pages', async () => {
  const { plays, warnings } = await readAny(sample('as-people-keep-them/bgg-plays.xml'));
  expect(plays).toMatchObject([
    { id: 'bgg-901', minutes: 45, location: "Ben's", kind: 'individual' },
    { id: 'bgg-902', note: '×3', kind: 'none', players: [] },
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/140 plays, of which 2/),
    expect.stringMatching(/^Play 1.*“about 50”/),
  ]);
});

test.each([
  ['end to end', (pages) => pages.join('')],
  ['each with a byte-order mark', (pages) => pages.map((page) => `\ufeff${page}`).join('')],
  ['inside another element', (pages) => `<all>${pages.join('')}</all>`],
  ['below a browser’s own line', (pages) => `This XML file has no style.\n${pages.join('')}`],
])('pages that are joined %s are one history, and a play on both counts once', async (_, join) => {
  const pages = [bggPage([{ id: 1 }, { id: 2 }], { total: 3 }), bggPage([{ id: 2 }, { id: 3 }], { total: 3, page: 2 })];
  const { plays, warnings } = await readAny(join(pages));
  expect([plays.map(({ id }) => id), warnings]).toEqual([
    ['bgg-1', 'bgg-2', 'bgg-3'],
    [expect.stringMatching(/^Play 3.*duplicate/)],
  ]);
});

test('empty and anonymous names are guests, and a user name stands in for a name', async () => {
  const players = [
    { name: '' },
    { name: 'Anonymous player' },
    { name: 'Anonymous player' },
    { name: '', username: 'cleo7' },
  ];
  const { plays } = await readAny(bggPage([{ id: 1, players }]));
  expect(plays[0].players.map(({ name, guest }) => `${name} ${guest}`)).toEqual([
    'Guest true',
    'Anonymous player true',
    'Anonymous player true',
    'cleo7 undefined',
  ]);
});

test('comments are kept, and plays that are incomplete or out of the statistics are not counted', async () => {
  const file = bggPage([
    { id: 1, comments: 'Tea & <cake>', quantity: 2 },
    { id: 2, incomplete: 1 },
    { id: 3, nowinstats: 1 },
  ]);
  expect((await readAny(file)).plays.map(({ note, ignored }) => note ?? ignored)).toEqual([
    '×2\nTea & <cake>',
    true,
    true,
  ]);
});

test('a play that nobody won is lost only in a game whose wins are noted', async () => {
  const plays = [
    ['Ferry', [won(ada), won(ben)], 'cooperative'],
    ['Ferry', [ada, ben], 'cooperative'],
    ['Ferry', [ada], 'solo'],
    ['Farm', [won(ada), ben], 'individual'],
    ['Farm', [won(ada), won(ben)], 'individual'],
    ['Farm', [{ ...ada, score: 5 }, ben], 'none'],
    ['Dice', [ada], 'none'],
  ];
  const read = await readAny(bggPage(plays.map(([game, players], id) => ({ id, game, players }))));
  expect(read.plays.map(({ kind }) => kind)).toEqual(plays.map(([, , kind]) => kind));
  expect(read.warnings).toEqual([
    expect.stringMatching(/^Plays 1 and 2.*co-operative/),
    expect.stringMatching(/^Play 6.*no winner/),
  ]);
});

test('a play with no date costs only itself', async () => {
  const { plays, warnings } = await readAny(bggPage([{ id: 1 }, { id: 2, date: '0000-00-00' }]));
  expect([plays.length, warnings]).toEqual([
    1,
    [expect.stringMatching(/^Play 2: “0000-00-00” is not a date.*left out/)],
  ]);
});

const page = bggPage([{ id: 1 }, { id: 2 }]);

test.each([
  [page.slice(0, -40), /^cut-off: Play 2/],
  [page.replace('</item>', ''), /^broken-xml: Play 1/],
  [bggPage([]), /^no-matches/],
  ['<?xml version="1.0"?><items><item/></items>', /^wrong-kind/],
  [bggPage([{ id: 1, players: Array(101).fill(ada) }]), /^too-many-players: Play 1/],
  [`<plays>${'<play/>'.repeat(100_001)}<`, /^too-many-matches/],
])('a bad file is refused by its cause (%#)', async (file, cause) => {
  const { reason, message } = await attempt(file);
  expect(`${reason}: ${message}`).toMatch(cause);
});

test('an entity that the file defines is not expanded', async () => {
  const file = page
    .replace('<plays', '<!DOCTYPE plays [<!ENTITY big "text">]>\n<plays')
    .replaceAll('Hill Farm', '&big;');
  expect((await readAny(file)).plays[0].game).toBe('&big;');
});
