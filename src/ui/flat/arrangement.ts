import * as v from 'valibot';
import { sum } from '../../engine/lists';
import { SIDES, type Side } from './side';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Where the chairs are round a phone that lies flat. People fill them in their clockwise order. */
export const ArrangementSchema = v.object({
  chairs: v.object({ near: Count, left: Count, far: Count, right: Count }),
  /** How far along the clockwise order is whoever has the first chair, counting from the near right corner. */
  first: Count,
});

export type Arrangement = v.InferOutput<typeof ArrangementSchema>;

export interface Chair<T> {
  readonly who: T;
  readonly side: Side;
  /** Counted clockwise along its side. */
  readonly index: number;
  /** How many chairs that side has. */
  readonly of: number;
}

/** The share of a table's chairs that stand along one of a phone's long sides. */
const LONG_SIDE = 0.3;

/** The stored arrangement if it is for this many people, and else the usual one. */
export function arrangementFor(people: number, stored: Arrangement | null, landscape: boolean): Arrangement {
  if (stored && sum(Object.values(stored.chairs)) === people) return stored;
  const first = (stored?.first ?? 0) % Math.max(people, 1);
  const long = people <= 2 ? 0 : Math.round(people * LONG_SIDE);
  const [more, fewer] = [Math.ceil(people / 2 - long), Math.floor(people / 2 - long)];
  return landscape && long > 0
    ? { first, chairs: { near: long, left: more, far: long, right: fewer } }
    : { first, chairs: { near: more, left: long, far: fewer, right: long } };
}

/** Everyone's chair, in the order given, which is clockwise. */
export function chairsOf<T>(order: readonly T[], { chairs, first }: Arrangement): Chair<T>[] {
  const all = SIDES.flatMap((side) =>
    Array.from({ length: chairs[side] }, (_, index) => ({ side, index, of: chairs[side] })),
  );
  return order.flatMap((who, at) => {
    const chair = all.at((at - first) % order.length);
    return chair ? [{ ...chair, who }] : [];
  });
}

/** Everyone moves one chair clockwise, or with -1 the other way. */
export function turned(arrangement: Arrangement, by: 1 | -1): Arrangement {
  const people = sum(Object.values(arrangement.chairs));
  return { ...arrangement, first: (arrangement.first - by + people) % people };
}

export interface Rearranged<T> {
  readonly arrangement: Arrangement;
  /** Clockwise, from the same person as before. */
  readonly order: readonly T[];
}

/** One person takes their chair to another spot, `along` from 0 to 1 clockwise along a side. Nobody else changes side. */
export function moved<T>(
  order: readonly T[],
  arrangement: Arrangement,
  who: T,
  to: Side,
  along: number,
): Rearranged<T> {
  const others = chairsOf(order, arrangement)
    .filter((chair) => chair.who !== who)
    .sort((one, other) => one.index - other.index);
  const on = (side: Side): T[] => {
    const there = others.filter((chair) => chair.side === side);
    const people = there.map((chair) => chair.who);
    const before = there.filter(({ index, of }) => (index + 0.5) / of < along).length;
    return side === to ? people.toSpliced(before, 0, who) : people;
  };
  return fromSides(on, order[0] ?? who);
}

/** The table at which these people sit along each side, clockwise. Its order starts with `leader`. */
export function fromSides<T>(on: (side: Side) => readonly T[], leader: T): Rearranged<T> {
  const round = SIDES.flatMap(on);
  const start = round.indexOf(leader);
  return {
    order: [...round.slice(start), ...round.slice(0, start)],
    arrangement: {
      chairs: { near: on('near').length, left: on('left').length, far: on('far').length, right: on('right').length },
      first: (round.length - start) % round.length,
    },
  };
}

/** The side nearest to a point, given as shares of the table's width and height, and how far along that side it is. */
export function nearestSpot(x: number, y: number, aspect: number): { side: Side; along: number } {
  const spots = [
    { side: 'near', along: 1 - x, distance: 1 - y },
    { side: 'left', along: 1 - y, distance: x * aspect },
    { side: 'far', along: x, distance: y },
    { side: 'right', along: y, distance: (1 - x) * aspect },
  ] as const;
  return spots.reduce((best, spot) => (spot.distance < best.distance ? spot : best));
}
