import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { keep } from '../../src/net/guest/keep';
import { db, resultOf } from '../interchange/phone';

function ending(id, names, more) {
  const result = resultOf(id, names, more);
  const seats = result.seats.map((seat) => ({ ...seat, player: null, name: seat.player }));
  return { result: { ...result, seats }, facts: null };
}

test("keeping a corrected result leaves the guest's own note on it", async () => {
  await keep(ending('m', ['Ada', 'Ben']));
  await db.results.update('m', { note: 'My first win' });
  await keep(ending('m', ['Ada', 'Ben'], { minutes: 30 }));
  expect(await db.results.get('m')).toMatchObject({ minutes: 30, note: 'My first win' });
});

test('of two people with one name, the second is kept as a guest', async () => {
  await keep(ending('n', ['Cleo', 'CLEO']));
  expect((await db.results.get('n')).seats).toMatchObject([
    { player: expect.any(String) },
    { player: null, name: 'CLEO' },
  ]);
});
