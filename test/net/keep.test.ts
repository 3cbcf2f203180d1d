import { expect, test } from 'vitest';
import { keep } from '../../src/net/guest/keep';
import { changeMatch, mergePlayers } from '../../src/storage/edits';
import { Phone } from '../storage/phones';
import { match, people, resultOf } from '../storage/rows';

function ending(id, names, more) {
  const result = resultOf(id, names, more);
  const seats = result.seats.map((seat) => ({ ...seat, player: null, name: seat.player }));
  return { result: { ...result, seats }, facts: null };
}

test("keeping a corrected result leaves the guest's own note on it", async () => {
  const phone = await Phone.open();
  await keep(phone.store, ending('m', ['Ada', 'Ben'], { logLength: 4 }));
  await changeMatch(phone.store, 'm', { note: 'My first win' });
  await keep(phone.store, ending('m', ['Ada', 'Ben'], { logLength: 5, minutes: 30 }));
  expect(await phone.history()).toMatchObject([{ minutes: 30, note: 'My first win' }]);
});

test('of two seats with one name, the one that finished behind is kept as a guest', async () => {
  const phone = await Phone.open();
  const { result } = ending('n', ['Cleo', 'CLEO']);
  await keep(phone.store, { result: { ...result, seats: result.seats.toReversed() }, facts: null });
  expect(await phone.results()).toEqual(['(CLEO) 10, CLEO 0*']);
});

test('a name that this phone has merged into another does not come back', async () => {
  const phone = await Phone.with(people('r:Rob', 't:Robert'));
  await mergePlayers(phone.store, 'r', 't');
  await keep(phone.store, ending('m', ['Rob']));
  expect([await phone.results(), phone.names()]).toEqual([['Robert 0*'], ['Robert']]);
});

test('a second tab on the host’s phone leaves the match itself as it is', async () => {
  const phone = await Phone.with(people('a:Ada', 'b:Ben'), match('m', ['a', 'b'], [1], true));
  const before = await phone.everything();
  expect(await keep(phone.store, ending('m', ['Ada', 'Ben'], { logLength: 1 }))).toBe(true);
  expect(await phone.everything()).toEqual(before);
});
