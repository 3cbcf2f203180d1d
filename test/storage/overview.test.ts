import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { EVERYTHING } from '../../src/records/statistics/filter';
import { overviewOf } from '../../src/records/statistics/overview';
import { periodTotalsOf } from '../../src/records/statistics/period-totals';
import {
  addResult,
  changeMatch,
  correctResult,
  deleteMatch,
  mergePlayers,
  separateTwin,
} from '../../src/storage/edits';
import { purgeRecord, writeRecords } from '../../src/storage/everything';
import { readOverview } from '../../src/storage/overview';
import { clubHistory } from '../history/long-history';
import { Phone } from './phones';

/** On both sides of the ends of quarters and of a year. */
const NIGHTS = ['2025-03-31', '2025-04-01', '2025-12-31', '2026-01-01', '2026-02-14', '2026-10-01', '2026-12-31'];
const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev', 'Rob', 'Robert'];
const KINDS = [undefined, undefined, 'teams', 'cooperative'];

const freshCount = async (phone) => overviewOf([periodTotalsOf(await phone.history(), EVERYTHING)]);
const cached = async (phone, version = 'test') => (await readOverview(phone.store, version)).overview;

function resultOn({ store }, id, chance) {
  const kind = KINDS[chance % 4];
  const seats = [0, 1, 2, 3].map((seat) => ({
    player: store.players.enrol(NAMES[(chance + seat) % 6]).id,
    score: (chance * (seat + 3)) % 7,
    place: null,
    winner: seat === chance % 3,
    ...(kind === 'teams' && { team: seat % 2 }),
  }));
  return {
    ...{ id, game: 'sheet', title: `Game ${chance % 5}`, lowestWins: false, night: NIGHTS[chance % 7], at: chance },
    ...{ minutes: null, status: 'played', digital: false, seats, ...(kind && { kind }) },
    ...(chance % 3 === 0 && { forfeit: { text: 'Tea', from: [0], to: [1], paid: false } }),
  };
}

/** Each may give the function that undoes it. */
const ACTS = {
  add: ({ phone, id, chance }) => addResult(phone.store, resultOn(phone, id, chance)),
  async addOnBoth({ phone, other, id, chance }) {
    await addResult(phone.store, resultOn(phone, id, chance));
    await addResult(other.store, resultOn(other, `${id}-twin`, chance));
    await phone.bringIn(await other.backUp());
  },
  redate: ({ phone, result, chance }) =>
    result && correctResult(phone.store, result, { ...result, night: NIGHTS[chance % 7] }),
  rescore: ({ phone, result }) =>
    result &&
    correctResult(phone.store, result, {
      ...result,
      seats: result.seats.map((seat) => ({ ...seat, winner: !seat.winner })),
    }),
  ignore: ({ phone, result }) => result && changeMatch(phone.store, result.id, { ignored: true }),
  pay: ({ phone, result }) => result && changeMatch(phone.store, result.id, { paid: true }),
  delete: ({ phone, result }) => result && deleteMatch(phone.store, result.id),
  purge: ({ phone, result }) => result && purgeRecord(phone.store, 'matches', result.id),
  separate: ({ phone, result }) => result?.twins && separateTwin(phone.store, result.twins[0].id),
  merge({ phone: { store } }) {
    const [from, into] = ['Rob', 'Robert'].map((name) => store.players.named(name)?.id);
    return from && into && from !== into && mergePlayers(store, from, into);
  },
  undo: ({ undos }) => undos.pop()?.(),
  receive: async ({ phone, other }) => void (await phone.bringIn(await other.backUp())),
};

test('after any writes, merges, deletions and exchanges, the cached overview equals a fresh count', async () => {
  const act = fc.tuple(fc.constantFrom('add', 'addOnBoth', 'redate', ...Object.keys(ACTS)), fc.nat(1), fc.nat(999));
  await fc.assert(
    fc.asyncProperty(fc.array(act, { minLength: 20, maxLength: 30 }), async (acts) => {
      const phones = [await Phone.open(), await Phone.open()];
      const undos = [[], []];
      for (const [turn, [name, who, chance]] of acts.entries()) {
        const [phone, other] = [phones[who], phones[1 - who]];
        const history = await phone.history();
        const result = history[chance % history.length];
        const undo = await ACTS[name]({ phone, other, id: `m${turn}`, chance, result, undos: undos[who] });
        if (name !== 'undo' && typeof undo === 'function') undos[who].push(undo);
        const fresh = await freshCount(phone);
        expect(await cached(phone)).toEqual(fresh);
      }
    }),
    { seed: 7, numRuns: 12 },
  );
});

test('a club’s overview is read from two rows, and after a new match only its quarter is counted again', async () => {
  const phone = await Phone.open();
  const { players, results } = clubHistory(400, '2026-06-30');
  await writeRecords(phone.store, { players, matches: results.map((result) => ({ id: result.id, result })) });
  const first = await cached(phone);
  expect(first).toEqual(await freshCount(phone));
  expect(first.chart.labels).toHaveLength(100);

  const reads = vi.spyOn(IDBObjectStore.prototype, 'get');
  const tablesRead = () => reads.mock.contexts.splice(0).map(({ name }) => name);
  await cached(phone);
  expect(tablesRead()).toEqual(['totals', 'totals']);

  await addResult(phone.store, { ...results[3], id: 'new', night: '2026-07-01' });
  tablesRead();
  const second = await cached(phone);
  expect(tablesRead().filter((table) => table === 'results')).toHaveLength(1);
  expect(second).toEqual(await freshCount(phone));
  reads.mockRestore();
});

test('totals that are lost, or that another build counted, are counted again', async () => {
  const phone = await Phone.open();
  await addResult(phone.store, resultOn(phone, 'one', 1));
  const fresh = await freshCount(phone);
  await cached(phone);
  await phone.db.totals.put({ id: 'overview', overview: 'counted otherwise' });
  expect(await cached(phone, 'next build')).toEqual(fresh);
  await phone.db.totals.clear();
  expect(await cached(phone, 'next build')).toEqual(fresh);
});

test('a damaged result is counted as it arrives and as it goes', async () => {
  const phone = await Phone.open();
  const damaged = async () => (await readOverview(phone.store, 'test')).damaged;
  expect(await damaged()).toBe(0);
  await writeRecords(phone.store, { matches: [{ id: 'bad', result: { id: 'bad', seats: 'none' } }] });
  expect(await damaged()).toBe(1);
  await purgeRecord(phone.store, 'matches', 'bad');
  expect(await damaged()).toBe(0);
});
