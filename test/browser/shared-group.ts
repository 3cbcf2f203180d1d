// Makes a phone a member of a shared group without the screens, for tests and benchmarks of sync itself.
import { range } from '../../src/engine/lists';
import { randomId } from '../../src/engine/random';
import { longHistory } from '../history/long-history';
import { putRows } from './stored';

const LOG_EVERY = 50;
const LOG_LENGTH = 60;

/** A long history in which some matches have logs. */
export function historyWithLogs(count) {
  const { players, results } = longHistory(count);
  const logged = results.filter((_, index) => index % LOG_EVERY === 0);
  const matches = logged.map(({ id, game, at, seats }) => ({
    ...{ id, game, format: 2, startedAt: at, starter: 0, seats: seats.length, options: {}, deck: null },
    sitters: seats.map(({ player }) => ({ player })),
  }));
  const lines = logged.flatMap((result) =>
    range(LOG_LENGTH).map((number) => {
      const entries = [{ event: { type: 'turn-handed', seat: number % result.seats.length } }];
      return { match: result.id, number, line: { kind: 'step', at: result.at + number * 7919, entries } };
    }),
  );
  for (const result of logged) result.logLength = LOG_LENGTH;
  return { players, results, matches, lines };
}

export const newGroup = () => ({ id: randomId().slice(0, 16), key: randomId() + randomId() });

/** The group syncs at the phone's own server, from its next launch on. */
export async function putSharedGroup(phone, { id, key }, { results = [], ...tables } = {}) {
  const source = randomId().slice(0, 8);
  const relay = new URL('.', phone.page.url()).href;
  await putRows(phone, {
    ...tables,
    results: results.map((result) => ({ ...result, sources: [source] })),
    edits: results.map((result) => ({ id: result.id, groups: [{ id, included: true }] })),
    groups: [{ id, name: 'Fridays' }],
    phone: [{ id: 'phone', source, stamp: '', group: id, firstGroup: id, memberships: { [id]: { key, relay } } }],
  });
}

export function countResults({ page }) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await answer(indexedDB.open('tableside'));
    const count = await answer(db.transaction('results').objectStore('results').count());
    db.close();
    return count;
  });
}
