import { type Arrangement, chairsOf, fromSides, type Rearranged } from './arrangement';
import { SIDES, type Side } from './side';

/** How long an end of a phone is, beside one of its long sides. */
const END_LENGTH = 0.7;

/**
 * The chairs for a new clockwise order, with everyone who was there before on the same side as before. A newcomer gets
 * the roomiest side between their neighbours. Null if nobody is left, or people have changed places.
 */
export function followOrder<T>(before: Rearranged<T>, order: readonly T[], landscape: boolean): Arrangement | null {
  const { chairs } = before.arrangement;
  const roomOn = (side: Side): number =>
    ((side === 'near' || side === 'far') === landscape ? 1 : END_LENGTH) / (chairs[side] + 1);
  const placeOf = ({ side, index }: { side: Side; index: number }): number => SIDES.indexOf(side) * 1000 + index;
  const stayed = chairsOf(before.order, before.arrangement)
    .filter(({ who }) => order.includes(who))
    .sort((one, other) => placeOf(one) - placeOf(other));
  const [first] = stayed;
  if (!first) return null;

  const start = order.indexOf(first.who);
  const round = [...order.slice(start), ...order.slice(0, start)];
  if (round.filter((who) => before.order.includes(who)).some((who, at) => who !== stayed[at]?.who)) return null;

  // Sides are counted on from the near side, so those past the right side are 4 and up.
  let [corners, next] = [SIDES.indexOf(first.side), 0];
  const sideAt = (count: number): Side => SIDES[count % SIDES.length] ?? 'near';
  const placed = round.map((who) => {
    const neighbour = stayed[next];
    const limit = neighbour ? SIDES.indexOf(neighbour.side) : SIDES.length + SIDES.indexOf(first.side);
    if (neighbour?.who === who) [corners, next] = [limit, next + 1];
    else
      for (let other = corners + 1; other <= limit; other++)
        if (roomOn(sideAt(other)) > roomOn(sideAt(corners))) corners = other;
    return { who, corners };
  });
  const wrapped = placed.filter(({ corners }) => corners >= SIDES.length);
  const fromCorner = [...wrapped, ...placed.filter(({ corners }) => corners < SIDES.length)];
  const on = (side: Side): T[] => fromCorner.filter(({ corners }) => sideAt(corners) === side).map(({ who }) => who);
  return fromSides(on, order[0] ?? first.who).arrangement;
}
