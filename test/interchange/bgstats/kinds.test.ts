import { expect, test } from 'vitest';
import { changesNothing } from '../../../src/features/data/merge/plan';
import { countedMatches, EVERYTHING } from '../../../src/records/statistics/filter';
import { Phone } from '../../storage/phones';
import { readAny, sample } from '../files';
import { bgStats } from '../writers';

const together = { gameRefId: 2 };
const teams = { usesTeams: true };

const KINDS = [
  ['individual', { seats: 'Ada* Ben', locationRefId: 1 }],
  ['individual', { seats: 'Ada*/0 Ben/0' }],
  ['individual', { seats: 'Ada Ben Automa*' }],
  ['individual', { seats: 'Ada* Ben Cleo', ...together }],
  ['teams', { seats: 'Ada*/0 Ben/1 Cleo*/0 Dev/1', ...teams }],
  ['teams', { seats: 'Ada/0 Ben/0 Cleo*/1', ...teams, ...together }],
  ['cooperative', { seats: 'Ada* Ben*', ...together }],
  ['cooperative', { seats: 'Ada Ben', ...together }],
  ['cooperative', { seats: 'Ada/0 Ben/0 Automa*/1', ...teams }],
  ['solo', { seats: 'Ada*' }],
  ['solo', { seats: 'Ada Automa*' }],
  ['none', { seats: 'Ada Ben' }],
  ['none', { seats: '' }],
];
const FILE = bgStats(KINDS.map(([, play]) => play));

test.each(KINDS)('%s: %j', async (kind, play) => {
  const { plays, seats } = await readAny(bgStats([play]));
  expect([plays[0].kind, seats[0]]).toEqual([kind, play.seats.replace(/\/\d/g, '')]);
});

test('only play against people ranks them, and an automated opponent is no player', async () => {
  const phone = await Phone.open();
  await phone.bringIn(FILE);
  const history = await phone.history();
  expect(countedMatches(history, EVERYTHING)).toHaveLength(6);
  expect(phone.names()).toEqual(['Ada', 'Ben', 'Cleo', 'Dev']);
  expect(history[0].location).toBe('The Anchor');
  expect(history[4].seats.map(({ team, place }) => `${team} #${place}`)).toEqual(['0 #1', '1 #2', '0 #1', '1 #2']);
  expect(history[10].seats).toMatchObject([{ winner: false }, { player: null, name: 'Automa', automated: true }]);
  expect(changesNothing(await phone.preview(FILE))).toBe(true);
});

test('importing again mends what format 1 took for play against people', async () => {
  const { players, plays } = JSON.parse(FILE);
  const results = plays.slice(0, -1).map(({ uuid, gameRefId, playDate, playerScores }) => ({
    ...{ id: uuid, game: 'sheet', title: gameRefId === 1 ? 'Hill Farm' : 'Night Ferry', lowestWins: false },
    ...{ night: '2026-11-06', at: Date.parse(playDate), minutes: null, status: 'played', digital: false },
    seats: playerScores.map(({ playerRefId, winner }) => ({
      player: players[playerRefId].uuid,
      score: null,
      place: winner ? 1 : 2,
      winner,
    })),
  }));
  // Ben was said to be a player whom the phone had already.
  const stored = JSON.parse(JSON.stringify(results).replaceAll(players[1].uuid, 'benjamin'));
  const rows = players.map(({ uuid, name }, colour) => ({ id: uuid, name, colour, archived: false }));
  const phone = await Phone.with({
    players: rows.with(1, { ...rows[1], id: 'benjamin', name: 'Benjamin' }),
    results: stored,
  });

  expect((await phone.bringIn(FILE)).counts).toMatchObject({ added: 1, updated: 10, duplicates: 2, players: 0 });
  const history = await phone.history();
  expect(history.map(({ kind = 'individual' }) => kind)).toEqual(KINDS.map(([kind]) => kind));
  expect((await phone.results())[8]).toBe('Ada null, Benjamin null, (Automa) null');
  expect(changesNothing(await phone.preview(FILE))).toBe(true);
});

test('a play that is edited in BG Stats is updated, but one that format 1 corrected stays', async () => {
  const file = (score) => bgStats([{ seats: 'Ada* Ben', scores: [score, '1'] }]);
  const phone = await Phone.open();
  await phone.bringIn(file('5'));
  const [{ sources, ...result }] = await phone.history();
  const older = await Phone.with({ players: phone.store.players.rows.value, results: [result] });
  expect((await phone.preview(file('6'))).counts).toMatchObject({ updated: 1 });
  expect((await older.preview(file('6'))).counts).toMatchObject({ updated: 0, disputed: 1 });
});

test('a score sheet’s named rows are kept if they add up', async () => {
  const { players } = JSON.parse(FILE);
  const row = (label, ...scores) => ({
    label,
    scores: Object.fromEntries(scores.map((score, at) => [players[at].uuid, score])),
  });
  const scoresheet = JSON.stringify({ groups: [{ rows: [row('Sheep', '3+4', '1'), row('Barns', '2')] }] });
  const { plays } = await readAny(
    bgStats(
      [
        ['9', '1'],
        ['9', '5'],
      ].map((scores) => ({ seats: 'Ada* Ben', scores, scoresheet })),
    ),
  );
  expect(plays[0]).toMatchObject({
    categories: ['Sheep', 'Barns'],
    players: [{ categoryScores: [7, 2] }, { categoryScores: [1, null] }],
  });
  expect(plays[1].categories).toBeUndefined();
});

test('a player with no name is stored with none', async () => {
  const phone = await Phone.open();
  await phone.bringIn(sample('bgstats.json').toString().replace('"Ben"', '""'));
  expect((await phone.history())[0].seats[1]).toEqual({ player: null, score: 156, place: 2, winner: false });
});

test('a broken play costs only itself', async () => {
  const { plays, warnings } = await readAny(
    bgStats([{ seats: 'Ada', gameRefId: 9 }, { seats: 'Ada' }, { seats: '', playDate: 5 }]),
  );
  expect([plays.length, warnings]).toEqual([
    1,
    [expect.stringMatching(/^Play 1.*left out/), expect.stringMatching(/^Play 3.*playDate/)],
  ]);
});
