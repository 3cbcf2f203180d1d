import { beforeEach, describe, expect, test } from 'vitest';
import { changesNothing } from '../../src/features/data/merge/plan';
import { changeMatch, correctResult } from '../../src/storage/edits';
import { createGroup, switchGroup } from '../../src/storage/group-edits';
import { readLastImport } from '../../src/storage/last-import';
import { rememberTitle } from '../../src/storage/titles';
import { undoImport } from '../../src/storage/undo-import';
import { Phone } from '../storage/phones';
import { match, people } from '../storage/rows';
import { bggPage } from './writers';

const table = (...rows) => ['date,game,Ada,Ben,Winner', ...rows.map((row) => `2026-11-${row}`)].join('\n');
const ROWS = ['06,Go,1,2,', '13,Go,3,4,', '20,Go,6,5,'];
const FILE = table(...ROWS);
const RESULTS = ['Ada 1, Ben 2*', 'Ada 3, Ben 4*', 'Ada 6*, Ben 5'];

let phone: Phone;

beforeEach(async () => {
  phone = await Phone.open();
});

async function correctFirstScore(score) {
  const [shown] = await phone.history();
  await correctResult(phone.store, shown, { ...shown, seats: shown.seats.with(0, { ...shown.seats[0], score }) });
}

describe('a title that the phone knows is won its way', () => {
  test('whether it was set up, or chosen in an earlier import', async () => {
    rememberTitle(phone.store, { name: 'Hearts', lowestWins: true });
    await phone.bringIn(table('06,HEARTS,10,20,', '06,Golf,70,80,'), { lowestWins: new Map([['golf', true]]) });
    await phone.bringIn(table('13,Golf,3,4,'));
    expect(await phone.results()).toEqual(['Ada 10*, Ben 20', 'Ada 70*, Ben 80', 'Ada 3*, Ben 4']);
  });

  test('together, or in teams', async () => {
    rememberTitle(phone.store, { name: 'Ferry', kind: 'cooperative' });
    rememberTitle(phone.store, { name: 'Spies', kind: 'teams' });
    const rows = ['Ferry,A+B,A+B', 'Ferry,A+B,nobody', 'Spies,A+B+C+D,A+D'];
    await phone.bringIn(`game,players,winner\n${rows.join('\n')}`, { answers: { date: '2026-11-06' } });
    const history = await phone.history();
    expect(history.map(({ kind }) => kind)).toEqual(['cooperative', 'cooperative', 'teams']);
    expect(history[2].seats.map(({ team }) => team)).toEqual([0, 1, 1, 0]);
  });
});

describe('an edited file', () => {
  beforeEach(() => phone.bringIn(FILE));

  test.each([
    ['a score', '13,Go,9,4,', '2026-11-13 Go Ada 9*, Ben 4'],
    ['the winner', '13,Go,3,4,Ada', '2026-11-13 Go Ada 3*, Ben 4'],
    ['the date', '14,Go,3,4,', '2026-11-14 Go Ada 3, Ben 4*'],
    ['the game', '13,Uno,3,4,', '2026-11-13 Uno Ada 3, Ben 4*'],
    ['who played', '13,Go,,4,', '2026-11-13 Go Ben 4*'],
  ])('updates the match in which %s changed, and adds only the new one', async (_, row, expected) => {
    const file = table(...ROWS.with(1, row), '27,Go,7,8,');
    expect((await phone.bringIn(file)).counts).toMatchObject({ added: 1, updated: 1, duplicates: 2 });
    const [history, results] = [await phone.history(), await phone.results()];
    expect([history.length, `${history[1].night} ${history[1].title} ${results[1]}`]).toEqual([4, expected]);
    expect(changesNothing(await phone.preview(file))).toBe(true);
  });

  test('can be left aside, or taken for a new match', async () => {
    const file = table(...ROWS.with(1, '13,Go,9,4,'));
    expect(changesNothing(await phone.preview(file, { changed: 'keep' }))).toBe(true);
    await phone.bringIn(file, { changed: 'add' });
    expect(await phone.results()).toHaveLength(4);
  });

  test('may come to hold again the row that it once changed', async () => {
    await phone.bringIn(table(...ROWS.with(1, '13,Go,9,4,')));
    const file = table(...ROWS, '13,Go,9,4,');
    expect((await phone.bringIn(file)).counts).toMatchObject({ added: 1, updated: 0 });
    expect(changesNothing(await phone.preview(file))).toBe(true);
  });

  test('is not another file that has a match of the same night and people', async () => {
    expect((await phone.preview(table('13,Go,3,9,'))).counts).toMatchObject({ added: 1, updated: 0 });
  });

  test('leaves a correction that was made on the phone, unless people ask', async () => {
    await correctFirstScore(0);
    expect(await phone.preview(FILE)).toMatchObject({ changed: null, counts: { disputed: 1 } });
    const file = table(...ROWS.with(0, '06,Go,1,7,'));
    expect((await phone.preview(file)).changed.handling).toBe('keep');
    await phone.bringIn(file, { changed: 'update' });
    expect((await phone.results())[0]).toBe('Ada 1, Ben 7*');
  });
});

test('equal plays on two pages of BoardGameGeek are two, whenever each page is imported', async () => {
  await phone.bringIn(bggPage([{ id: 1 }]));
  expect((await phone.bringIn(bggPage([{ id: 1 }, { id: 2 }]))).counts).toMatchObject({ added: 1, duplicates: 1 });
  await phone.bringIn(bggPage([{ id: 3 }]));
  expect(await phone.history()).toHaveLength(3);
});

test('a file that one group has can be imported into another', async () => {
  await phone.bringIn(FILE);
  await createGroup(phone.store, 'Work');
  await phone.bringIn(FILE);
  expect([await phone.results(), changesNothing(await phone.preview(FILE))]).toEqual([RESULTS, true]);
  await undoImport(phone.store);
  await switchGroup(phone.store, phone.store.groups.rows.value.find(({ name }) => name === '').id);
  expect(await phone.results()).toEqual(RESULTS);
});

describe('undoing an import', () => {
  test('after a reload takes away its matches, players and choices, once', async () => {
    await phone.bringIn(FILE, { lowestWins: new Map([['go', true]]) });
    phone = await phone.tab();
    expect(await undoImport(phone.store)).toBe(true);
    expect([await phone.results(), phone.names(), phone.store.titles.rows.value]).toEqual([[], [], []]);
    expect(await undoImport(phone.store)).toBe(false);
  });

  test('lets the file be imported afresh, and that be undone too', async () => {
    await phone.bringIn(FILE, { lowestWins: new Map([['go', true]]) });
    await undoImport(phone.store);
    expect((await phone.bringIn(FILE)).counts).toMatchObject({ added: 3, deleted: 0, players: 2 });
    expect([await phone.results(), phone.names()]).toEqual([RESULTS, ['Ada', 'Ben']]);
    await undoImport(phone.store);
    expect([await phone.results(), phone.names()]).toEqual([[], []]);
  });

  test('puts back what it updated, and keeps what was changed since', async () => {
    await phone.bringIn(FILE);
    await phone.bringIn(table(...ROWS.with(1, '13,Go,9,4,'), '27,Go,7,8,'));
    await changeMatch(phone.store, (await phone.history())[1].id, { note: 'Rain' });
    await undoImport(phone.store);
    expect([await phone.results(), (await phone.history())[1].note]).toEqual([RESULTS, 'Rain']);
  });

  test('reaches a phone that has heard of the import', async () => {
    const other = await Phone.open();
    await phone.bringIn(FILE);
    await other.bringIn(await phone.backUp());
    await undoImport(phone.store);
    await other.bringIn(await phone.backUp());
    expect([await other.results(), other.names()]).toEqual([[], []]);
  });

  test('is offered for a week', async () => {
    let time = 0;
    phone = await Phone.open({ now: () => time });
    await phone.bringIn(FILE);
    time = 7 * 24 * 3_600_000 - 1;
    expect(await readLastImport(phone.store)).toMatchObject({ matches: 3 });
    time++;
    expect(await undoImport(phone.store)).toBe(false);
  });
});

describe('undoing a restore', () => {
  test('leaves the phone as it was, with nothing that would delete the matches elsewhere', async () => {
    const other = await Phone.with(
      people('a:Ada', 'b:Ben', 'c:Cleo'),
      match('m', ['a', 'b'], [1, 2], true),
      match('n', ['a', 'c'], [1]),
    );
    phone = await Phone.with(people('a:Ada', 'b:Ben'), match('m', ['a', 'b'], [1]));
    const before = await phone.everything();
    expect((await phone.bringIn(await other.backUp())).counts).toMatchObject({ added: 1, updated: 1, players: 1 });
    await undoImport(phone.store);
    expect([await phone.everything(), phone.names()]).toEqual([before, ['Ada', 'Ben']]);
  });

  test('keeps a match that was edited since, and its players', async () => {
    const other = await Phone.open();
    await other.bringIn(FILE);
    await phone.bringIn(await other.backUp());
    await correctFirstScore(0);
    await undoImport(phone.store);
    expect(await phone.results()).toEqual(['Ada 0, Ben 2*']);
  });
});
