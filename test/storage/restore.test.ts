import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { deleteDamaged, findDamage } from '../../src/features/data/backup/damage';
import { writeBackup } from '../../src/features/data/backup/write';
import { exportCsv } from '../../src/features/data/csv/export';
import { applyPlan } from '../../src/features/data/merge/apply';
import { changesNothing } from '../../src/features/data/merge/plan';
import { readFile } from '../../src/interchange/read-file';
import { versionsOf } from '../../src/records/merge';
import {
  addResult,
  chooseVersion,
  correctResult,
  deleteMatch,
  mergePlayers,
  separateTwin,
} from '../../src/storage/edits';
import { readMatches } from '../../src/storage/everything';
import { MatchSaver } from '../../src/storage/match-saver';
import { followDivergedMatches } from '../../src/storage/queries';
import { bytes, refusal } from '../interchange/files';
import { format1Backup, Phone } from './phones';
import { match, people, resultOf } from './rows';

const PAIR = ['a', 'b'];
const ADA_AND_BEN = people('a:Ada', 'b:Ben');
const pack = (dilemmas, updatedAt = 1) => ({ packs: [{ id: 'p', name: 'Ours', dilemmas, updatedAt }] });
const night = (name, note) => ({ nights: [{ id: '2026-12-18', name, note }] });
const FULL = [
  people('a:Ada', 'b:Ben', 'c:ada'),
  match('open', PAIR, [1, 0]),
  match('over', PAIR, [1], true),
  { results: [resultOf('by-hand', ['a', null], { note: 'Close' }), resultOf('again', ['a', null])] },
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
  matches: [{ id: 'from-the-future', format: 3, table: {} }],
};

const backupOf = async (...rows) => (await Phone.with(...rows)).backUp();
const FORMATS = [
  [1, format1Backup],
  [2, backupOf],
];

/** Every log that the phone holds, as the seats that it hands the turn to; of each match, the one that counts first. */
async function turnsOn(phone) {
  const logs = [];
  for await (const batch of readMatches(phone.store, 'with-logs')) logs.push(...batch.flatMap(versionsOf));
  return logs.filter(({ lines }) => lines).map(({ lines }) => lines.map((line) => line.entries[0].event.seat).join(''));
}

async function expectNothingNew(phone, file) {
  const before = await phone.everything();
  expect(changesNothing(await phone.bringIn(file))).toBe(true);
  expect(await phone.everything()).toEqual(before);
}

/** Adds a match of darts by hand, as `{ Ada: 30 }`. */
async function darts(phone, id, scores) {
  const best = Math.max(...Object.values(scores));
  const seats = Object.entries(scores).map(([name, score]) => ({
    ...{ player: phone.store.players.enrol(name).id, score, place: null, winner: score === best },
  }));
  await addResult(phone.store, resultOf(id, [], { game: 'sheet', title: 'Darts', lowestWins: false, seats }));
}

const merge = ({ store }, from, into) =>
  mergePlayers(store, store.players.named(from).id, store.players.named(into).id);

async function swapScores(phone) {
  const [before] = await phone.history();
  const seats = before.seats.map((seat, at) => ({ ...before.seats.at(-1 - at), player: seat.player }));
  await correctResult(phone.store, before, { ...before, seats });
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ['valid', FULL],
  ['damaged and newer', [...FULL, DAMAGE]],
])('%s records come back as they were, and twice changes nothing', async (_, rows) => {
  const [phone, empty] = [await Phone.with(...rows), await Phone.open()];
  const backup = await phone.backUp();
  await expectNothingNew(phone, backup);
  await expectNothingNew(phone, format1Backup(...rows));
  await empty.bringIn(backup);
  expect(await empty.everything()).toEqual(await phone.everything());
  await expectNothingNew(empty, backup);
});

test('a history that is read and written in many batches loses no row at their edges', async () => {
  const matches = Array.from({ length: 120 }, (_, at) => match(`m${at}`, PAIR, [1, 0, 1], at % 2 === 0));
  const [phone, other] = [await Phone.with(ADA_AND_BEN, ...matches), await Phone.with(match('m1', PAIR, [1]))];
  const shares = [];
  await applyPlan(other.store, await other.preview(await phone.backUp()), '', (share) => shares.push(share));
  expect(await other.everything()).toEqual(await phone.everything());
  expect([shares.length, shares.at(-1)]).toEqual([5, 1]);
});

describe('merged players', () => {
  test.each([
    ['a backup', (phone) => phone.backUp()],
    ['CSV', async (phone) => (await exportCsv(phone.store)).text],
  ])('one who has two seats keeps the win, through %s', async (_, carry) => {
    const [phone, erased] = [await Phone.open(), await Phone.open()];
    await darts(phone, 'm', { Rob: 10, Robert: 50, Ada: 30 });
    await merge(phone, 'Rob', 'Robert');
    await erased.bringIn(await carry(phone));
    expect([await erased.results(), erased.names()]).toEqual([['Robert 10, Robert 50*, Ada 30'], ['Ada', 'Robert']]);
  });

  test.each([
    ['the same player', true],
    ['a Rob whom that phone typed itself', false],
  ])('newer matches from another phone are the merged player’s: %s', async (_, shared) => {
    const [ours, theirs] = [await Phone.open(), await Phone.open()];
    await darts(ours, 'first', { Rob: 1, Robert: 2 });
    if (shared) await theirs.bringIn(await ours.backUp());
    await merge(ours, 'Rob', 'Robert');
    await darts(theirs, 'newer', { Rob: 9, Ada: 5 });
    await ours.bringIn(await theirs.backUp());
    expect([(await ours.results())[1], ours.names()]).toEqual(['Robert 9*, Ada 5', ['Ada', 'Robert']]);
  });

  test('one who was merged in format 1 does not come back with a backup of that format', async () => {
    const phone = await Phone.with(ADA_AND_BEN, match('m', PAIR, [1], true));
    const newer = { results: [resultOf('n', ['b', 'z'])] };
    await phone.bringIn(format1Backup(people('a:Ada', 'b:Ben', 'z:Adda'), match('m', ['z', 'b'], [1], true), newer));
    expect([await phone.results(), phone.names()]).toEqual([
      ['Ada 0*, Ben 10', 'Ben 0*, Ada 10'],
      ['Ada', 'Ben'],
    ]);
  });
});

describe.each(FORMATS)('a backup of format %i from another phone', (_, backUp) => {
  test('people are matched by id, then by name', async () => {
    const backup = await backUp(people('a:Ada', '0: BEN', 'c:Cleo'), match('m', ['a', '0', 'c'], [1], true));
    const phone = await Phone.with(ADA_AND_BEN);
    expect((await phone.bringIn(backup)).counts).toMatchObject({ players: 1, added: 1 });
    expect((await phone.history())[0].seats.map(({ player }) => player)).toEqual(['a', 'b', 'c']);
    expect(phone.names()).toEqual(['Ada', 'Ben', 'Cleo']);
    await expectNothingNew(phone, backup);
  });

  test('the preview can say that a namesake is someone else, and that someone is a guest', async () => {
    const backup = await backUp(people('x:Ada', 'y:Ben'), match('m', ['x', 'y'], [1], true));
    const phone = await Phone.with(ADA_AND_BEN);
    await phone.bringIn(backup, {
      people: new Map([
        ['x', { kind: 'new' }],
        ['y', { kind: 'guest' }],
      ]),
    });
    expect([await phone.results(), phone.names()]).toEqual([['Ada 0*, (Ben) 10'], ['Ada', 'Ada', 'Ben']]);
    expect((await phone.history())[0].seats[0].player).toBe('x');
  });

  test('a match that both phones entered counts once, and a real repeat counts again', async () => {
    const backup = await backUp(people('x:Ada', 'y:Ben'), {
      results: ['t1', 't2'].map((id) => resultOf(id, ['x', 'y'])),
    });
    const phone = await Phone.with(ADA_AND_BEN, { results: [resultOf('r', PAIR)] });
    expect((await phone.bringIn(backup)).counts).toMatchObject({ added: 1, duplicates: 1, twins: 1 });
    expect(await phone.results()).toHaveLength(2);
    await expectNothingNew(phone, backup);
    await separateTwin(phone.store, (await phone.history()).flatMap(({ twins = [] }) => twins)[0].id);
    expect(await phone.results()).toHaveLength(3);
  });

  test('a repeat of a match that both have is no twin of it', async () => {
    const [first, second] = ['r', 's'].map((id) => resultOf(id, PAIR));
    const phone = await Phone.with(ADA_AND_BEN, { results: [first] });
    await phone.bringIn(await backUp(ADA_AND_BEN, { results: [first, second] }));
    expect(await phone.results()).toHaveLength(2);
  });

  test('a log that only went further wins, whichever phone has it', async () => {
    const [shorter, longer] = [match('m', PAIR, [1]), match('m', PAIR, [1, 0, 1], true)];
    const [behind, ahead] = [await Phone.with(ADA_AND_BEN, shorter), await Phone.with(ADA_AND_BEN, longer)];
    await expectNothingNew(ahead, await backUp(ADA_AND_BEN, shorter));
    expect((await behind.bringIn(await backUp(ADA_AND_BEN, longer))).counts).toMatchObject({ updated: 1, added: 0 });
    expect([await turnsOn(behind), await behind.results(), behind.store.openMatches.value]).toEqual([
      ['101'],
      ['Ada 0*, Ben 10'],
      [],
    ]);
  });

  test('a result is not lost to a copy of its match that was still open', async () => {
    const phone = await Phone.with(ADA_AND_BEN, { results: [resultOf('m', PAIR)] });
    await phone.bringIn(await backUp(ADA_AND_BEN, match('m', PAIR, [1])));
    expect([await phone.results(), await turnsOn(phone)]).toEqual([['Ada 0*, Ben 10'], ['1']]);
  });

  test('logs that diverged are both kept, and one counts until someone chooses', async () => {
    const wonByBen = resultOf('m', ['b', 'a']);
    const results = [{ ...wonByBen, seats: wonByBen.seats.toReversed() }];
    const backup = await backUp(ADA_AND_BEN, match('m', PAIR, [1, 1], true), { results });
    const phone = await Phone.with(ADA_AND_BEN, match('m', PAIR, [1, 0, 0], true));
    expect((await phone.bringIn(backup)).counts.diverged).toBe(1);
    expect([await turnsOn(phone), await phone.results()]).toEqual([['100', '11'], ['Ada 0*, Ben 10']]);
    await expectNothingNew(phone, backup);

    const diverged = followDivergedMatches(phone.store);
    const stop = diverged.subscribe(() => undefined);
    await vi.waitFor(() =>
      expect(diverged.value).toMatchObject([{ id: 'm', decided: false, versions: [{ lines: 3 }, { lines: 2 }] }]),
    );
    const undo = await chooseVersion(phone.store, 'm', 1);
    expect([await turnsOn(phone), await phone.results()]).toEqual([['11', '100'], ['Ada 10, Ben 0*']]);
    await vi.waitFor(() =>
      expect(diverged.value).toMatchObject([{ id: 'm', decided: true, versions: [{ lines: 2 }, { lines: 3 }] }]),
    );
    await undo();
    expect(await turnsOn(phone)).toEqual(['100', '11']);
    stop();
  });

  test.each([
    ['the date', { night: '2026-12-01', at: 7 }],
    ['being out of the statistics', { status: 'ignored' }],
    ['a paid forfeit', { forfeit: { text: 'Dishes', from: [1], to: [0], paid: true } }],
  ])('a longer log leaves what was changed here: %s', async (_, edit) => {
    const forfeit = { text: 'Dishes', from: [1], to: [0], paid: false };
    const backup = await backUp(ADA_AND_BEN, match('m', PAIR, [1, 0], true), {
      results: [resultOf('m', PAIR, { minutes: 30, forfeit })],
    });
    const phone = await Phone.with(ADA_AND_BEN, match('m', PAIR, [1], true), {
      results: [resultOf('m', PAIR, { forfeit, ...edit })],
    });
    await phone.bringIn(backup);
    expect(await phone.history()).toMatchObject([{ minutes: 30, ...edit }]);
    await expectNothingNew(phone, backup);
  });

  test('both notes of a match and of a night are kept, and the dilemmas of both packs', async () => {
    const noted = (note) => [
      ADA_AND_BEN,
      match('m', PAIR, [1], true),
      { results: [resultOf('m', PAIR, { note })] },
      night('', note),
    ];
    const backup = await backUp(...noted('Cake'), pack(['A?', 'B?'], 2));
    const phone = await Phone.with(...noted('Rain'), pack(['A?', 'C?']));
    await phone.bringIn(backup);
    expect([(await phone.history())[0].note, phone.store.nights.rows.value[0].note]).toEqual([
      'Cake\nRain',
      'Cake\nRain',
    ]);
    expect(phone.store.packs.find('p').dilemmas).toEqual(['A?', 'B?', 'C?']);
    await expectNothingNew(phone, backup);
  });

  test('the phone learns who a guest was', async () => {
    const phone = await Phone.with(people('a:Ada'), { results: [resultOf('r', ['a', null])] });
    await phone.bringIn(await backUp(people('a:Ada', 'ben:Ben'), { results: [resultOf('r', ['a', 'ben'])] }));
    expect(await phone.results()).toEqual(['Ada 0*, Ben 10']);
  });

  test('whatever two phones hold, every log survives and a second restore changes nothing', async () => {
    const logs = fc.dictionary(fc.constantFrom('m', 'n'), fc.array(fc.nat(1), { minLength: 1, maxLength: 3 }));
    const rows = (own) => [ADA_AND_BEN, ...Object.entries(own).map(([id, turns]) => match(id, PAIR, turns))];
    const property = fc.asyncProperty(logs, logs, async (ours, theirs) => {
      const [phone, backup] = [await Phone.with(...rows(ours)), await backUp(...rows(theirs))];
      await phone.bringIn(backup);
      const kept = await turnsOn(phone);
      for (const turns of [ours, theirs].flatMap(Object.values))
        expect(kept.some((log) => log.startsWith(turns.join('')))).toBe(true);
      await expectNothingNew(phone, backup);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('a backup of format 1, where nothing tells which is later', () => {
  test('the phone’s result, date and names stay', async () => {
    const phone = await Phone.with(ADA_AND_BEN, night('Ours', ''), {
      results: [resultOf('r', PAIR, { night: '2026-12-01' })],
    });
    const backup = format1Backup(people('a:Ada Lovelace', 'b:Ben'), night('Their night', ''), {
      results: [resultOf('r', ['b', 'a'])],
    });
    expect((await phone.preview(backup)).counts).toMatchObject({ duplicates: 1, disputed: 1 });
    await expectNothingNew(phone, backup);
  });

  test.each([
    ['two seats put right', ['b', 'a'], PAIR, PAIR],
    ['a merge', ['z', 'b'], PAIR, PAIR],
    ['a guest whom only the backup names', PAIR, ['a', null], PAIR],
    ['a joiner', ['b', 'a', 'z'], PAIR, ['a', 'b', 'z']],
  ])('a longer log leaves who played: %s', async (_, theirs, ours, expected) => {
    const backup = format1Backup(people('a:Ada', 'b:Ben', 'z:Adda'), match('m', theirs, [1, 0], true));
    const phone = await Phone.with(ADA_AND_BEN, match('m', ours, [1], true));
    await phone.bringIn(backup);
    expect((await phone.history())[0].seats.map(({ player }) => player)).toEqual(expected);
    await expectNothingNew(phone, backup);
  });

  test('a longer log leaves the date of a result that was kept from a room', async () => {
    const phone = await Phone.with(ADA_AND_BEN, { results: [resultOf('m', PAIR, { night: '2026-12-01', at: 7 })] });
    await phone.bringIn(format1Backup(ADA_AND_BEN, match('m', PAIR, [1], true)));
    expect([await turnsOn(phone), (await phone.history())[0].night]).toEqual([['1'], '2026-12-01']);
  });
});

describe('edits since the backup', () => {
  test('a corrected result stays corrected, and is one match', async () => {
    const phone = await Phone.open();
    await darts(phone, 'm', { Ada: 30, Ben: 20 });
    const backup = await phone.backUp();
    await swapScores(phone);
    await expectNothingNew(phone, backup);
    expect(await phone.results()).toEqual(['Ada 20, Ben 30*']);
  });

  test('a match that two phones entered is still one after a correction, and after it is deleted', async () => {
    const [ours, theirs] = [await Phone.open(), await Phone.open()];
    await darts(ours, 'ours', { Ada: 30, Ben: 20 });
    await darts(theirs, 'theirs', { Ben: 20, Ada: 30 });
    await ours.bringIn(await theirs.backUp());
    await swapScores(ours);
    await theirs.bringIn(await ours.backUp());
    expect(await theirs.results()).toEqual(['Ada 20, Ben 30*']);
    await deleteMatch(theirs.store, 'ours');
    expect(await theirs.results()).toEqual([]);
  });

  test('what was deleted stays deleted, unless people take up the offer to bring it back', async () => {
    const phone = await Phone.with(ADA_AND_BEN, match('m', PAIR, [1], true), pack(['A?']));
    const backup = await phone.backUp();
    await deleteMatch(phone.store, 'm');
    phone.store.packs.remove('p');
    expect((await writeBackup(phone.store)).value.matches).toBe(0);
    expect((await phone.preview(backup)).counts).toMatchObject({
      deleted: 1,
      deletedPacks: 1,
      added: 0,
      duplicates: 0,
    });
    await expectNothingNew(phone, backup);
    expect((await phone.bringIn(backup, { bringBack: true })).counts).toMatchObject({ deleted: 1, added: 1, packs: 1 });
    expect([await phone.results(), await turnsOn(phone), phone.store.packs.rows.value.length]).toEqual([
      ['Ada 0*, Ben 10'],
      ['1'],
      1,
    ]);
  });

  test('a deletion travels, and the preview says so', async () => {
    const [ours, theirs] = [await Phone.with(...FULL), await Phone.with(...FULL)];
    await deleteMatch(theirs.store, 'over');
    expect((await ours.bringIn(await theirs.backUp())).counts.removed).toBe(1);
    expect((await ours.history()).map(({ id }) => id)).toEqual(['again', 'by-hand']);
  });
});

describe('all or nothing', () => {
  test('a disk that fills up halfway leaves the phone as it was', async () => {
    const phone = await Phone.with(people('z:Zoë'));
    const [before, plan] = [await phone.everything(), await phone.preview(await backupOf(...FULL))];
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...row) {
      if (this.name === 'lines') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, row);
    });
    expect(await applyPlan(phone.store, plan)).toMatchObject({ ok: false, reason: 'full' });
    expect([await phone.everything(), phone.names()]).toEqual([before, ['Zoë']]);
  });

  test('steps that another tab played after the preview are kept', async () => {
    const phone = await Phone.with(ADA_AND_BEN, match('m', PAIR, [1]));
    const plan = await phone.preview(await backupOf(ADA_AND_BEN, match('m', PAIR, [1, 0, 0])));
    await (await phone.tab()).bringIn(await backupOf(ADA_AND_BEN, match('m', PAIR, [1, 1])));
    await applyPlan(phone.store, plan);
    expect(await turnsOn(phone)).toEqual(['100', '11']);
  });

  test('two tabs that each preview a file with the same names add everyone once', async () => {
    const one = await Phone.open();
    const other = await one.tab();
    const backup = await backupOf(ADA_AND_BEN, { results: [resultOf('r', PAIR)] });
    const plans = [await one.preview('date,game,Ada,Ben\n2026-12-19,Go,1,2'), await other.preview(backup)];
    await Promise.all([applyPlan(one.store, plans[0]), applyPlan(other.store, plans[1])]);
    const reloaded = await one.tab();
    expect(reloaded.names()).toEqual(['Ada', 'Ben']);
    expect(new Set((await reloaded.history()).flatMap(({ seats }) => seats.map(({ player }) => player))).size).toBe(2);
  });
});

describe('writing', () => {
  /** A phone that cannot save the last two steps of its open match. */
  async function phoneAhead() {
    const phone = await Phone.with(ADA_AND_BEN, match('open', PAIR, [1]), match('over', PAIR, [1], true));
    const { matches, lines, bookmarks } = match('open', PAIR, [1, 0, 1]);
    vi.spyOn(phone.db.lines, 'bulkPut').mockRejectedValue(new Error('Lost'));
    new MatchSaver(phone.store).save({
      id: 'open',
      record: matches[0],
      lines: lines.map(({ line }) => line),
      bookmark: bookmarks[0],
    });
    await phone.store.flush();
    return phone;
  }

  test('steps that could not be saved are in the backup', async () => {
    const phone = await Phone.open();
    await phone.bringIn(await (await phoneAhead()).backUp());
    expect(await turnsOn(phone)).toEqual(['101', '1']);
  });

  test('with no database to read, it holds what is in memory and says so', async () => {
    const phone = await phoneAhead();
    vi.spyOn(phone.db, 'table').mockImplementation(() => {
      throw new Error('Blocked');
    });
    expect((await writeBackup(phone.store)).value).toMatchObject({ whole: false, matches: 1 });
  });

  test.each([
    { bytes: 1400, matches: 99 },
    { bytes: 1e6, matches: 3 },
  ])('past %j it comes in parts that restore in any order', async (limits) => {
    const [phone, empty] = [await Phone.with(...FULL), await Phone.open()];
    const { parts } = (await writeBackup(phone.store, undefined, limits)).value;
    expect(parts.length).toBeGreaterThan(1);
    for (const part of parts.toReversed()) {
      expect(part.size).toBeLessThanOrEqual(limits.bytes);
      expect((await empty.bringIn(await part.text())).changes.length).toBeLessThanOrEqual(limits.matches);
    }
    expect(await empty.everything()).toEqual(await phone.everything());
  });
});

describe('reading', () => {
  test.each([
    ['newer', (text) => text.replace('"format":2', '"format":3'), /^newer.*Update/],
    ['cut off', (text) => text.slice(0, -40), /^cut-off/],
    ['missing a list', (text) => text.replace('"players"', '"friends"'), /^broken-backup.*“players” is missing/],
    ['repeating an id', (text) => text.replaceAll('"over"', '"open"'), /^broken-backup.*same id/],
    ['mixed up', (text) => text.replace('"over"', '"other"'), /^broken-backup.*parts of another/],
    ['too long', (text) => text.replace('"matches":[', `"matches":[${'0,'.repeat(100_000)}`), /^too-many-matches/],
  ])('a backup that is %s is refused', async (_, spoil, cause) => {
    expect(refusal(spoil(await backupOf(...FULL)))).toMatch(cause);
  });

  test.each(FORMATS)(
    'any value in any field of format %i gives a refusal or a restore that can be repeated',
    async (_, backUp) => {
      const backup = await backUp(...FULL);
      const property = fc.asyncProperty(fc.nat(200), fc.jsonValue({ maxDepth: 1 }), async (field, value) => {
        let count = 0;
        const file = JSON.stringify(JSON.parse(backup), (_, old) => (count++ === field ? value : old));
        if (!readFile(bytes(file)).ok) return void expect(refusal(file)).toMatch(/^[a-z-]+: [A-Z].*\.$/s);
        const phone = await Phone.with(ADA_AND_BEN, match('open', PAIR, [1]));
        await phone.bringIn(file);
        await expectNothingNew(phone, file);
      });
      await fc.assert(property, { seed: 1, numRuns: 60 });
    },
  );
});

describe('damage', () => {
  test('damaged records are found and can be deleted; newer ones are left alone', async () => {
    expect(await findDamage((await Phone.with(...FULL)).store)).toEqual([]);
    const { store, db } = await Phone.with(...FULL, DAMAGE);
    const damaged = await findDamage(store);
    expect(damaged.map(({ id }) => id).sort()).toEqual(['bad-result', 'open', 'x']);
    await Promise.all(damaged.map((record) => deleteDamaged(store, record)));
    expect([await findDamage(store), await db.matches.toCollection().primaryKeys()]).toEqual([
      [],
      ['from-the-future', 'over'],
    ]);
  });

  test('a good copy takes the place of a damaged one, which is kept beside it', async () => {
    const phone = await Phone.with(ADA_AND_BEN, DAMAGE);
    await phone.bringIn(
      await backupOf(
        people('x:Xia'),
        { results: [resultOf('bad-result', ['x'])] },
        match('from-the-future', PAIR, [1]),
      ),
    );
    expect(await phone.results()).toEqual(['Xia 0*']);
    const { results, players, matches } = await phone.everything();
    expect([results[1], players.at(-1), matches]).toEqual([
      { ...DAMAGE.results[0], id: 'bad-result~damaged' },
      { id: 'x~damaged', name: 7 },
      DAMAGE.matches,
    ]);
  });
});
