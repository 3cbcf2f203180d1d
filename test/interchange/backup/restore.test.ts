import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { deleteDamaged, findDamage } from '../../../src/features/data/backup/damage';
import { nightsSince } from '../../../src/features/data/backup/last-backup';
import { writeBackup } from '../../../src/features/data/backup/write';
import { applyPlan } from '../../../src/features/data/merge/apply';
import { changesNothing } from '../../../src/features/data/merge/plan';
import { warningsOf } from '../../../src/features/data/wording';
import { readFile } from '../../../src/interchange/read-file';
import { unsavedMatches } from '../../../src/storage/matches';
import { bytes, refusal } from '../files';
import { backUp, backupOf, bringIn, db, everything, match, people, phoneWith, preview, resultOf } from '../phone';

const PAIR = ['a', 'b'];
const ADA_AND_BEN = people('a:Ada', 'b:Ben');
const pack = (dilemmas, updatedAt = 1) => ({ packs: [{ id: 'p', name: 'Ours', dilemmas, updatedAt }] });
const night = (name, note) => ({ nights: [{ id: '2026-12-18', name, note }] });
const FULL = [
  people('a:Ada', 'b:Ben', 'c:ada'),
  match('open', PAIR, [1, 0]),
  match('over', PAIR, [1], true),
  { results: [resultOf('by-hand', ['a', null]), resultOf('again', ['a', null])] },
  night('Launch', 'Cake'),
  pack(['Would you?']),
  { memos: [{ id: 'last-group', value: PAIR }] },
];
const DAMAGE = {
  players: [{ id: 'x', name: 7 }],
  results: [{ id: 'bad-result', title: 'Go', seats: 'gone' }],
  lines: [
    { match: 'open', number: 2, line: 'garbage' },
    { match: 'orphan', number: 0, line: {} },
  ],
  matches: [{ id: 'from-the-future', format: 2, table: {} }],
};
const turnsOf = async () =>
  Promise.all(
    (await db.matches.toArray()).map(async ({ id }) =>
      (await db.lines.filter((row) => row.match === id).toArray())
        .map(({ line }) => line.entries[0].event.seat)
        .join(''),
    ),
  );

async function expectNothingNew(file) {
  const before = await everything();
  expect(changesNothing(await bringIn(file))).toBe(true);
  expect(await everything()).toEqual(before);
}

afterEach(() => {
  vi.restoreAllMocks();
  unsavedMatches.value = new Map();
});

test.each([
  ['sound', FULL],
  ['damaged and newer', [...FULL, DAMAGE]],
])('%s records come back as they were, and twice changes nothing', async (_, rows) => {
  const backup = await backupOf(...rows);
  const before = await everything();
  await expectNothingNew(backup);
  await phoneWith();
  await bringIn(backup);
  expect(await everything()).toEqual(before);
  await expectNothingNew(backup);
});

test('a history that is read in many batches loses no row at their edges', async () => {
  const backup = await backupOf(
    ADA_AND_BEN,
    ...Array.from({ length: 40 }, (_, at) => match(`m${at}`, PAIR, [1, 0, 1], at % 2 === 0)),
  );
  const before = await everything();
  await phoneWith();
  const shares = [];
  await applyPlan(await preview(backup), (share) => shares.push(share));
  expect(await everything()).toEqual(before);
  expect(shares).toEqual([expect.any(Number), 1]);
});

describe('two phones', () => {
  test('people are matched by id, then by name, and the last group follows', async () => {
    const backup = await backupOf(people('a:Ada L', 'b2: BEN', 'c:Cleo'), match('m', ['a', 'b2', 'c'], [1], true), {
      memos: [{ id: 'group', value: ['b2'] }],
    });
    await phoneWith(ADA_AND_BEN);
    await bringIn(backup);
    const { players, matches, results, memos } = await everything();
    expect(players.map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Cleo']);
    expect([matches[0].sitters, results[0].seats].map((seats) => seats.map(({ player }) => player).join(''))).toEqual([
      'abc',
      'abc',
    ]);
    expect(memos[0].value).toEqual(['b']);
    await expectNothingNew(backup);
  });

  test('a player who was merged away here does not come back with an old backup', async () => {
    const backup = await backupOf(people('a:Ada', 'b:Ben', 'z:Adda'), match('m', ['z', 'b'], [1], true));
    await phoneWith(ADA_AND_BEN, match('m', PAIR, [1], true));
    await expectNothingNew(backup);
  });

  describe('a backup in parts', () => {
    async function parts() {
      const matches = [
        match('m', ['z', 'b'], [1], true),
        match('n', PAIR, [1], true),
        match('o', ['c', 'b'], [1], true),
      ];
      await phoneWith(people('a:Ada', 'b:Ben', 'z:Adda', 'c:Cleo'), ...matches);
      const { value } = await writeBackup(undefined, { bytes: 1e6, matches: 1 });
      await phoneWith(ADA_AND_BEN, match('m', PAIR, [1], true));
      return Promise.all(value.parts.map((part) => part.text()));
    }

    test('brings new players with their matches, and not one who was merged away', async () => {
      for (const part of await parts()) await bringIn(part);
      expect((await db.players.toArray()).map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Cleo']);
    });

    test('says how many players a part leaves out', async () => {
      const [, part] = await parts();
      expect(warningsOf(readFile(bytes(part)).value, await preview(part))).toContain(
        '2 players have no match in this part, and are not added.',
      );
    });
  });

  describe('a longer log leaves what was changed here in History', () => {
    const forfeit = { text: 'Dishes', from: [1], to: [0], paid: false };
    const corrected = { minutes: 30, forfeit };
    const longer = (players = PAIR) =>
      backupOf(people('a:Ada', 'b:Ben', 'z:Adda'), match('m', players, [1, 0], true), {
        results: [resultOf('m', players, corrected)],
      });

    test.each([
      ['the date', { night: '2026-12-01', at: 7 }],
      ['being out of the statistics', { status: 'ignored' }],
      ['a paid forfeit', { forfeit: { ...forfeit, paid: true } }],
    ])('%s, also on a result that was kept from a room', async (_, edit) => {
      const backup = await longer();
      for (const log of [match('m', PAIR, [1], true), {}]) {
        await phoneWith(ADA_AND_BEN, log, { results: [resultOf('m', PAIR, { forfeit, ...edit })] });
        await bringIn(backup);
        expect(await db.results.toArray()).toEqual([resultOf('m', PAIR, { ...corrected, ...edit })]);
        await expectNothingNew(backup);
      }
    });

    test.each([
      ['a merge', ['z', 'b'], PAIR, PAIR],
      ['two seats put right', ['b', 'a'], PAIR, PAIR],
      ['a guest whom only the backup names', PAIR, ['a', null], PAIR],
      ['a joiner', ['b', 'a', 'z'], PAIR, ['a', 'b', 'z']],
    ])('who played: %s', async (_, theirs, ours, expected) => {
      const backup = await longer(theirs);
      await phoneWith(ADA_AND_BEN, match('m', ours, [1], true));
      await bringIn(backup);
      expect(await db.results.toArray()).toEqual([resultOf('m', expected, corrected)]);
      expect((await db.matches.get('m')).sitters.map(({ player }) => player)).toEqual(expected);
      if (theirs.includes('z')) expect(await db.players.count()).toBe(expected.length);
      await expectNothingNew(backup);
    });
  });

  test('a log that only went further wins, whichever phone has it', async () => {
    const shorter = await backupOf(ADA_AND_BEN, match('m', PAIR, [1]));
    const longer = await backupOf(ADA_AND_BEN, match('m', PAIR, [1, 0, 1], true));
    const finished = await everything();
    await expectNothingNew(shorter);
    await phoneWith(ADA_AND_BEN, match('m', PAIR, [1]));
    expect((await bringIn(longer)).counts).toMatchObject({ updated: 1, added: 0 });
    expect(await everything()).toEqual(finished);
  });

  test('a match that diverged is kept twice, and never a third time', async () => {
    const theirs = await backupOf(ADA_AND_BEN, match('m', PAIR, [1, 1]));
    await phoneWith(ADA_AND_BEN, match('m', PAIR, [1, 0]));
    expect((await bringIn(theirs)).counts.diverged).toBe(1);
    expect(await turnsOf()).toEqual(['10', '11']);
    await expectNothingNew(theirs);
    const both = await backUp();
    await phoneWith(ADA_AND_BEN, match('m', PAIR, [1, 1, 0]));
    await bringIn(both);
    expect(await turnsOf()).toEqual(['110', '10']);
  });

  test('a result that was corrected on one phone is kept both ways', async () => {
    const backup = await backupOf(ADA_AND_BEN, { results: [resultOf('r', ['a', 'b', null])] });
    await phoneWith(ADA_AND_BEN, { results: [resultOf('r', PAIR)] });
    await bringIn(backup);
    expect(await db.results.count()).toBe(2);
    await expectNothingNew(backup);
  });

  test('so is one whose scores were put the other way round, but not one whose seats are in another order', async () => {
    const result = resultOf('r', PAIR);
    const reordered = await backupOf(ADA_AND_BEN, { results: [{ ...result, seats: result.seats.toReversed() }] });
    const swapped = await backupOf(ADA_AND_BEN, { results: [resultOf('r', ['b', 'a'])] });
    await phoneWith(ADA_AND_BEN, { results: [result] });
    await expectNothingNew(reordered);
    expect((await bringIn(swapped)).counts.diverged).toBe(1);
    await expectNothingNew(swapped);
  });

  test.each([
    ['the same', [1]],
    ['a longer', [1, 0]],
  ])('both notes of a match are kept, where the backup has %s log', async (_, turns) => {
    const noted = (note) => ({ results: [resultOf('m', PAIR, { note })] });
    const backup = await backupOf(ADA_AND_BEN, match('m', PAIR, turns, true), noted('Cake'));
    await phoneWith(ADA_AND_BEN, match('m', PAIR, [1], true), noted('Rain'));
    await bringIn(backup);
    expect((await db.results.get('m')).note.split('\n').sort()).toEqual(['Cake', 'Rain']);
    await expectNothingNew(backup);
  });

  test('the phone keeps its own date, and learns who a guest was and that a forfeit was paid', async () => {
    const forfeit = { text: 'Dishes', from: [1], to: [0] };
    const backup = await backupOf(ADA_AND_BEN, {
      results: [resultOf('r', PAIR, { forfeit: { ...forfeit, paid: true } })],
    });
    await phoneWith(people('a:Ada'), {
      results: [resultOf('r', ['a', null], { night: '2026-12-01', forfeit: { ...forfeit, paid: false } })],
    });
    await bringIn(backup);
    expect(await db.results.toArray()).toEqual([
      resultOf('r', PAIR, { night: '2026-12-01', forfeit: { ...forfeit, paid: true } }),
    ]);
    expect(await db.players.count()).toBe(2);
    await expectNothingNew(backup);
  });

  test('both notes of a night are kept, and both edits of a pack', async () => {
    const backup = await backupOf(night('Theirs', 'Cake'), pack(['A?', 'B?'], 2));
    await phoneWith(night('Ours', 'Rain'), pack(['A?', 'C?']));
    await bringIn(backup);
    expect(await db.nights.toArray()).toEqual(night('Ours', 'Rain\nCake').nights);
    expect((await db.packs.toArray()).map(({ dilemmas }) => dilemmas.join(''))).toEqual(['A?C?', 'A?B?']);
    await expectNothingNew(backup);
    await phoneWith(pack(['A?']));
    await bringIn(backup);
    expect(await db.packs.toArray()).toEqual(pack(['A?', 'B?'], 2).packs);
  });

  test('whatever two phones hold, every log survives and a second restore changes nothing', async () => {
    const phone = fc.dictionary(
      fc.constantFrom('m', 'm~0000000a', 'n'),
      fc.array(fc.nat(1), { minLength: 1, maxLength: 3 }),
    );
    const rows = (logs) => [ADA_AND_BEN, ...Object.entries(logs).map(([id, turns]) => match(id, PAIR, turns))];
    const property = fc.asyncProperty(phone, phone, async (ours, theirs) => {
      const backup = await backupOf(...rows(theirs));
      await phoneWith(...rows(ours));
      await bringIn(backup);
      const kept = await turnsOf();
      for (const turns of [ours, theirs].flatMap(Object.values))
        expect(kept.some((log) => log.startsWith(turns.join('')))).toBe(true);
      await expectNothingNew(backup);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('all or nothing', () => {
  test('a disk that fills up halfway leaves the phone as it was', async () => {
    const backup = await backupOf(...FULL);
    await phoneWith(people('z:Zoë'));
    const [before, plan] = [await everything(), await preview(backup)];
    const { add } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (...row) {
      if (this.name === 'lines') throw new DOMException('Full', 'QuotaExceededError');
      return add.apply(this, row);
    });
    expect(await applyPlan(plan)).toMatchObject({ ok: false, reason: 'full' });
    expect(await everything()).toEqual(before);
  });

  test.each([
    ['played on', [1], [1, 1]],
    ['began', null, [1, 1]],
  ])('a match that another tab %s after the preview is not overwritten', async (_, seen, now) => {
    const backup = await backupOf(ADA_AND_BEN, match('m', PAIR, [1, 0, 0]));
    await phoneWith(seen ? match('m', PAIR, seen) : {});
    const plan = await preview(backup);
    await phoneWith(match('m', PAIR, now));
    const before = await everything();
    expect(await applyPlan(plan)).toMatchObject({ ok: false, reason: 'overtaken' });
    expect(await everything()).toEqual(before);
  });
});

describe('writing', () => {
  const inMemory = () => {
    const { matches, lines, bookmarks } = match('open', PAIR, [1, 0, 1]);
    const stored = {
      record: matches[0],
      lines: lines.map(({ line }) => line),
      bookmark: bookmarks[0],
      result: null,
      facts: null,
    };
    unsavedMatches.value = new Map([['open', stored]]);
  };

  test('steps that could not be saved are in the backup', async () => {
    inMemory();
    const backup = await backupOf(ADA_AND_BEN, match('open', PAIR, [1]));
    await phoneWith();
    await bringIn(backup);
    expect(await turnsOf()).toEqual(['101']);
  });

  test('with no database to read, it holds what is in memory and says so', async () => {
    await phoneWith(...FULL);
    inMemory();
    vi.spyOn(db, 'table').mockImplementation(() => {
      throw new Error('Blocked');
    });
    expect((await writeBackup()).value).toMatchObject({ whole: false, matches: 1 });
  });

  test.each([
    { bytes: 1200, matches: 99 },
    { bytes: 1e6, matches: 3 },
  ])('past %j it comes in parts that restore in any order', async (limits) => {
    await phoneWith(...FULL);
    const before = await everything();
    const { parts } = (await writeBackup(undefined, limits)).value;
    expect(parts.length).toBeGreaterThan(1);
    await phoneWith();
    for (const part of parts.toReversed()) {
      expect(part.size).toBeLessThanOrEqual(limits.bytes);
      expect((await preview(await part.text())).changes.length).toBeLessThanOrEqual(limits.matches);
      await bringIn(await part.text());
    }
    expect(await everything()).toEqual(before);
  });
});

describe('reading', () => {
  test.each([
    ['newer', (text) => text.replace('"format":1', '"format":2'), /^newer.*Update/],
    ['cut off', (text) => text.slice(0, -40), /^cut-off/],
    ['missing a list', (text) => text.replace('"players"', '"friends"'), /^broken-backup.*“players” is missing/],
    ['repeating an id', (text) => text.replaceAll('"over"', '"open"'), /^broken-backup.*same id/],
    ['mixed up', (text) => text.replace('"over"', '"other"'), /^broken-backup.*parts of another/],
    ['too long', (text) => text.replace('"matches":[', `"matches":[${'0,'.repeat(100_000)}`), /^too-many-matches/],
  ])('a backup that is %s is refused', async (_, spoil, cause) => {
    expect(refusal(spoil(await backupOf(...FULL)))).toMatch(cause);
  });

  test('any value in any field gives a refusal or a restore that can be repeated', async () => {
    const backup = await backupOf(...FULL);
    const property = fc.asyncProperty(fc.nat(200), fc.jsonValue({ maxDepth: 1 }), async (field, value) => {
      let count = 0;
      const file = JSON.stringify(JSON.parse(backup), (_, old) => (count++ === field ? value : old));
      const read = readFile(bytes(file));
      if (!read.ok) return void expect(refusal(file)).toMatch(/^[a-z-]+: [A-Z].*\.$/s);
      await phoneWith(ADA_AND_BEN, match('open', PAIR, [1]));
      await bringIn(file);
      await expectNothingNew(file);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });
});

test('damaged records are found and can be deleted; newer ones are left alone', async () => {
  await phoneWith(...FULL);
  expect(await findDamage()).toEqual([]);
  await phoneWith(...FULL, DAMAGE);
  const damaged = await findDamage();
  expect(damaged.map(({ id }) => id).sort()).toEqual(['bad-result', 'open', 'x']);
  await Promise.all(damaged.map(deleteDamaged));
  expect([await findDamage(), await db.matches.toCollection().primaryKeys()]).toEqual([
    [],
    ['from-the-future', 'over'],
  ]);
});

test('a night needs a backup if a match of it ended after the last one', async () => {
  const at = (day, hour) => new Date(2026, 11, day, hour).getTime();
  const played = (day) => resultOf(`r${day}`, PAIR, { night: `2026-12-${day}`, at: at(day, 20), minutes: 90 });
  await phoneWith({ results: [played(11), played(18), { ...played(18), id: 'second' }] });
  expect(await nightsSince(0)).toEqual(['2026-12-18', '2026-12-11']);
  expect(await nightsSince(at(11, 21))).toEqual(['2026-12-18', '2026-12-11']);
  expect(await nightsSince(at(11, 22))).toEqual(['2026-12-18']);
  expect(await nightsSince(at(19, 1))).toEqual([]);
});
