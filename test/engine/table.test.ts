import { expect, test } from 'vitest';
import { placesAt, placesOf } from '../../src/engine/places';
import { applyTableEvent, checkTableEvent, leftOf, othersFrom, startTable } from '../../src/engine/table';

const after = (...events) => events.reduce(applyTableEvent, startTable(4, 1));

test('a joiner can sit anywhere, and keeps a new number', () => {
  expect(othersFrom(after({ type: 'joined', seat: 4, after: 1 }), 0)).toEqual([1, 4, 2, 3]);
});

test('a leaver is skipped both ways, and passes on the turn', () => {
  const table = after({ type: 'left', seat: 1 });
  expect([table.turn, leftOf(table, 0), othersFrom(table, 2).at(-1), leftOf(table, 1)]).toEqual([2, 2, 0, 2]);
});

test('a full table can be overruled, and a seat that does not exist cannot', () => {
  const check = (event) => checkTableEvent(after(), event, { min: 3, max: 4 });
  expect(check({ type: 'joined', seat: 4, after: 0 })).toEqual({ ok: false, reason: 'table-full', number: 4 });
  expect(check({ type: 'turn-handed', seat: 9 })).toMatchObject({ reason: 'no-such-seat', final: true });
});

test('equal results share a place, and later numbers break ties', () => {
  expect(placesOf([[3], [9], [3]])).toEqual([1, 3, 1]);
  expect(
    placesOf([
      [3, 2],
      [9, 0],
      [3, 1],
    ]),
  ).toEqual([2, 3, 1]);
});

test('a leaver places behind all who stayed, whatever their score', () => {
  expect(placesAt(after({ type: 'left', seat: 0 }), (seat) => [seat])).toEqual([4, 1, 2, 3]);
});
