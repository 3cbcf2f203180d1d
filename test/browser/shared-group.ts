// Makes a phone a member of a shared group without the screens, for tests and benchmarks of sync itself.
import { randomId } from '../../src/engine/random';
import { putRows } from './stored';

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
