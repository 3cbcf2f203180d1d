import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { exportCsv } from '../../src/features/data/csv/export';
import { changesNothing } from '../../src/features/data/merge/plan';
import { deleteMatch } from '../../src/storage/edits';
import { Phone } from '../storage/phones';
import { people, resultOf } from '../storage/rows';
import { sample } from './files';

const GO = 'date,game,Ada,Ben\n2026-12-18,Go,1,2\n';

let phone: Phone;

/** Each result in a line: seats as name, score and place. */
async function history() {
  const name = (seat) => (seat.player ? phone.store.players.find(seat.player).name : `(${seat.name})`);
  return (await phone.history()).map(
    ({ night, game, title, seats }) =>
      `${night} ${game}/${title}: ${seats.map((seat) => `${name(seat)} ${seat.score} #${seat.place}`).join(', ')}`,
  );
}

const csv = async () => (await exportCsv(phone.store)).text;

beforeEach(async () => {
  phone = await Phone.open();
});
afterEach(() => vi.unstubAllEnvs());

test('the two layouts of the same scores are duplicates of each other', async () => {
  await phone.bringIn(sample('long.csv'));
  expect(await history()).toEqual([
    '2026-12-18 scream/Scream!: Ada 27 #2, Zoë 16 #1, Ben 33 #3',
    '2026-12-19 scrummy/Scrummy: Ada 0 #1, Zoë 204 #3, Ben 88 #2',
  ]);
  const again = await phone.preview(sample('wide-excel.csv'));
  expect([again.counts.duplicates, changesNothing(again)]).toEqual([2, true]);
});

test('BG Stats plays go under the score sheet, with anonymous players as guests', async () => {
  await phone.bringIn(sample('bgstats.json'));
  expect(await history()).toEqual([
    '2026-11-06 sheet/Harbour Lights: Ada 164 #1, Ben 156 #2',
    '2026-11-20 sheet/Harbour Lights: Ada -13.5 #1, Ben null #1, (Anonymous player) null #4, (Anonymous player) 40 #3',
  ]);
  expect(changesNothing(await phone.preview(sample('bgstats.json').toString().replace('20A', '20a')))).toBe(true);
  expect((await phone.preview(sample('bgstats.json').toString().replace('20A', '20c'))).counts.added).toBe(1);
});

test('two equal matches on one night are two, and a longer file adds only the rest', async () => {
  await phone.bringIn(GO);
  expect((await phone.bringIn(`${GO}2026-12-18,go,1,2`)).counts).toMatchObject({ added: 1, duplicates: 1 });
  expect(await history()).toHaveLength(2);
});

test('a match that was played here is known in a spreadsheet without ids', async () => {
  phone = await Phone.with(people('a:Ada', 'b:Ben'), { results: [resultOf('r', ['a', 'b'])] });
  expect(changesNothing(await phone.preview('date,game,BEN,ada\n18.12.2026,scream,10,0'))).toBe(true);
});

test('people can change who is who and which way a game runs; the file is still known afterwards', async () => {
  phone = await Phone.with(people('l:Lovelace'));
  const { mappings, undecidedGames } = await phone.preview(GO);
  expect(undecidedGames).toEqual([{ key: 'go', title: 'Go', lowestWins: false }]);
  const who = new Map([
    [mappings[0].person.id, { kind: 'player', id: 'l' }],
    [mappings[1].person.id, { kind: 'guest' }],
  ]);
  await phone.bringIn(GO, { people: who, lowestWins: new Map([['go', true]]) });
  expect(await history()).toEqual(['2026-12-18 sheet/Go: Lovelace 1 #1, (Ben) 2 #2']);
  expect(changesNothing(await phone.preview(GO))).toBe(true);
});

test('someone from an earlier import is found after a rename, unless they are said to be new', async () => {
  const [{ newId: ada }] = (await phone.bringIn(GO)).mappings;
  phone.store.players.put({ ...phone.store.players.find(ada), name: 'Lovelace' });
  await phone.bringIn(GO.replace('18', '19'));
  await phone.bringIn(GO.replace('18', '20'), { people: new Map([[ada, { kind: 'new' }]]) });
  expect((await history()).map((line) => line.split(' ')[2])).toEqual(['Lovelace', 'Lovelace', 'Ada']);
});

test('someone who is in a match twice has both seats, and so keeps the win', async () => {
  const plan = await phone.bringIn('date,game,match,player,score\n2026-12-18,Go,1,Ada,1\n2026-12-18,Go,1,ADA,2');
  expect([plan.seatedTwice, await history()]).toEqual([1, ['2026-12-18 sheet/Go: Ada 1 #2, Ada 2 #1']]);
});

test('our CSV adds nothing to the phone that wrote it, and rebuilds its history on another', async () => {
  await phone.bringIn(
    sample('bgstats.json').toString().replace('"Ada"', '"=SUM(A1)"').replace('"ignored": false', '"ignored": true'),
  );
  await phone.bringIn(sample('long.csv'));
  const [before, text] = [await history(), await csv()];
  expect(changesNothing(await phone.preview(text))).toBe(true);
  expect((await phone.preview(text.replace(',204,', ',205,'))).counts).toMatchObject({ added: 0, updated: 1 });
  phone = await Phone.with();
  await phone.bringIn(text);
  expect([await history(), await csv()]).toEqual([before, text]);
});

test.each(['Pacific/Pago_Pago', 'Europe/London', 'America/New_York', 'Pacific/Kiritimati'])(
  'nights hold in %s, across clock changes',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    const dates = ['2026-03-08', '2026-03-29', '2026-03-30 04:59', '2026-10-25 01:30', '2026-10-25 05:00'];
    await phone.bringIn(`date,game,Ada\n${dates.map((date) => `${date},Go,1\n`).join('')}`);
    const nights = ['2026-03-08', '2026-03-29', '2026-03-29', '2026-10-24', '2026-10-25'];
    expect((await history()).map((line) => line.slice(0, 10))).toEqual(nights);
    expect((await csv()).match(/^2026-\d\d-\d\d/gm)).toEqual(nights);
  },
);

test('an untitled sheet and its unnamed seats come back from CSV with no words of ours stored', async () => {
  const untitled = resultOf('r', ['a', null], { game: 'sheet', title: 'Score sheet' });
  phone = await Phone.with(people('a:Ada'), { results: [untitled] });
  const text = await csv();
  expect(text).toContain('Score sheet,Player 2');
  phone = await Phone.open();
  await phone.bringIn(text);
  expect(JSON.stringify(await phone.everything())).not.toMatch(/Score sheet|Player/);
});

test('a file does not bring back a match that was deleted, unless people ask', async () => {
  await phone.bringIn(GO);
  await deleteMatch(phone.store, (await phone.history())[0].id);
  expect((await phone.bringIn(GO)).counts).toMatchObject({ added: 0, deleted: 1 });
  expect(await history()).toEqual([]);
  await phone.bringIn(GO, { bringBack: true });
  expect(await history()).toHaveLength(1);
});
