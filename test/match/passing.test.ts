import { expect, test } from 'vitest';
import { offersOn, ownerOf, showing } from '../../src/match/passing';

/** Seats 0 and 1 have a secret to see; seat 2 answers in the open. */
const dealer = { waitingFor: () => [0, 1, 2], isPrivate: (_, seat) => seat < 2, moves: (_, seat) => [`move ${seat}`] };
const on = (phone) => showing(dealer, {}, { seats: [0, 1, 2, 3], owner: null, holder: null, ...phone });

test('a shared phone is covered until the awaited player takes it', () => {
  expect(on({})).toEqual({ viewer: 'table', coveredFor: 0 });
  expect(on({ holder: 1 })).toEqual({ viewer: 1, coveredFor: null });
  expect(on({ holder: 3 })).toEqual({ viewer: 'table', coveredFor: 0 });
});

test('an owner gets no cover, unless others borrow the phone', () => {
  expect(on({ seats: [3], owner: 3 })).toEqual({ viewer: 3, coveredFor: null });
  expect(on({ seats: [1, 3], owner: 3 })).toEqual({ viewer: 'table', coveredFor: 1 });
});

test('private moves are offered to their own seat only', () => {
  const seats = (viewer) => offersOn(dealer, {}, [0, 1, 2], viewer).map(({ seat }) => seat);
  expect([seats('table'), seats(1)]).toEqual([[2], [1, 2]]);
});

test('the last person playing owns the phone only once they have uncovered their cards alone', () => {
  expect(ownerOf([1], null, null)).toBeNull();
  expect(ownerOf([1], null, { seat: 0, alone: false })).toBeNull();
  expect(ownerOf([1], null, { seat: 1, alone: false })).toBeNull();
  expect(ownerOf([1], null, { seat: 1, alone: true })).toBe(1);
});

test('a host’s phone is not theirs again until they have taken it back from a borrower', () => {
  expect(ownerOf([0, 1, 2], 0, null)).toBe(0);
  expect(ownerOf([0, 2], 0, { seat: 1, alone: false })).toBeNull();
  expect(ownerOf([0, 2], 0, { seat: 0, alone: false })).toBe(0);
});
