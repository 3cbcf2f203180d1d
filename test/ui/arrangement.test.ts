import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { arrangementFor, chairsOf, moved, nearestSpot, turned } from '../../src/ui/flat/arrangement';
import { needsUnderline } from '../../src/ui/flat/Digits';
import { followOrder } from '../../src/ui/flat/follow-order';
import { SIDES } from '../../src/ui/flat/side';

const SIX = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];
const usual = (people) => arrangementFor(people, null, false);
const sides = (order, arrangement) =>
  Object.fromEntries(chairsOf(order, arrangement).map(({ who, side }) => [who, side]));

test('six sit clockwise from the bottom, two along each long side', () => {
  expect(sides(SIX, usual(6))).toEqual({
    Ada: 'near',
    Ben: 'left',
    Cleo: 'left',
    Dev: 'far',
    Eli: 'right',
    Fay: 'right',
  });
});

test('two face each other, whichever way the phone lies', () => {
  for (const landscape of [false, true])
    expect(arrangementFor(2, null, landscape).chairs).toEqual({ near: 1, left: 0, far: 1, right: 0 });
});

test('turning moves everyone on by one chair, and can be turned back', () => {
  expect(sides(SIX, turned(usual(6), 1))).toMatchObject({ Fay: 'near', Ada: 'left', Cleo: 'far' });
  expect(turned(turned(usual(6), 1), -1)).toEqual(usual(6));
});

test('moving round a corner keeps the order of play, and moving past someone changes it', () => {
  expect(moved(SIX, usual(6), 'Cleo', 'far', 0.1).order).toEqual(SIX);
  expect(moved(SIX, usual(6), 'Cleo', 'far', 0.9).order).toEqual(['Ada', 'Ben', 'Dev', 'Cleo', 'Eli', 'Fay']);
});

test('whoever is moved gets the side that they were moved to, and nobody else changes side', () => {
  const move = fc.tuple(fc.nat(), fc.constantFrom(...SIDES), fc.double({ min: 0, max: 1, noNaN: true }));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), fc.boolean(), fc.array(move), (people, landscape, moves) => {
      let table = { order: range(people), arrangement: arrangementFor(people, null, landscape) };
      expect(chairsOf(table.order, table.arrangement)).toHaveLength(people);
      for (const [who, side, along] of moves) {
        const before = sides(table.order, table.arrangement);
        table = moved(table.order, table.arrangement, who % people, side, along);
        expect(sides(table.order, table.arrangement)).toEqual({ ...before, [who % people]: side });
      }
    }),
    { seed: 1 },
  );
});

test('a name dropped near an edge goes to that side', () => {
  expect(nearestSpot(0.05, 0.25, 0.6)).toMatchObject({ side: 'left', along: 0.75 });
  expect(nearestSpot(0.25, 0.02, 0.6)).toMatchObject({ side: 'far', along: 0.25 });
});

test('numbers that read as others upside down are underlined', () => {
  expect(range(101).filter(needsUnderline)).toEqual([6, 9, 16, 18, 19, 61, 66, 68, 81, 86, 89, 91, 98, 99]);
});

test('a joiner sits between their neighbours, and nobody else changes side', () => {
  const clockwise = (order, arrangement) =>
    chairsOf(order, arrangement)
      .sort((one, other) => SIDES.indexOf(one.side) - SIDES.indexOf(other.side) || one.index - other.index)
      .map(({ who }) => who);
  const chairs = fc.record(Object.fromEntries(SIDES.map((side) => [side, fc.nat(5)])));
  fc.assert(
    fc.property(chairs, fc.nat(), fc.nat(), fc.boolean(), (chairs, first, after, landscape) => {
      const people = chairs.near + chairs.left + chairs.far + chairs.right;
      fc.pre(people > 0);
      const before = { order: range(people), arrangement: { chairs, first: first % people } };
      const order = before.order.toSpliced((after % people) + 1, 0, people);
      const arrangement = followOrder(before, order, landscape);
      expect(sides(order, arrangement)).toMatchObject(sides(before.order, before.arrangement));
      expect([...clockwise(order, arrangement), ...clockwise(order, arrangement)].join()).toContain(order.join());
    }),
    { seed: 1 },
  );
});

test('a third player takes an empty side, and people who have changed places cannot be followed', () => {
  const two = { order: ['Ada', 'Ben'], arrangement: usual(2) };
  const three = ['Ada', 'Ben', 'Cleo'];
  expect(sides(three, followOrder(two, three, false))).toEqual({ Ada: 'near', Ben: 'far', Cleo: 'right' });
  expect(followOrder({ order: three, arrangement: usual(3) }, ['Ada', 'Cleo', 'Ben'], false)).toBeNull();
});
