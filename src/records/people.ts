import { pushToGroup } from '../engine/lists';
import { nameKey } from '../engine/text';
import { compareText } from './order';
import type { Player } from './schemas';

/** From the id in a seat, the id of the player whom that person is known as. An unknown id stays as it is. */
export type Identify = (id: string) => string;

/**
 * One person can have several rows: those that were merged, and those of one name, which two phones or tabs each added.
 * Every row points to at most one other, and the person is the row at the end of that chain.
 */
export function identify(players: readonly Player[]): Identify {
  const next = aliasesOf(players);
  const people = new Map<string, string>();
  for (const start of next.keys()) {
    const path = new Set<string>();
    let id = start;
    for (; !path.has(id) && !people.has(id); id = next.get(id) ?? id) path.add(id);
    // A chain ends in a row that points to itself or, where two phones merged opposite ways, in a circle.
    const person = people.get(id) ?? [...path].slice([...path].indexOf(id)).sort()[0] ?? id;
    for (const alias of path) people.set(alias, person);
  }
  return (id) => people.get(id) ?? id;
}

function aliasesOf(players: readonly Player[]): Map<string, string> {
  const ids = new Set(players.map(({ id }) => id));
  const next = new Map<string, string>();
  const byName = new Map<string, Player[]>();
  for (const player of players) {
    const { id, name, mergedInto, namesake, deleted } = player;
    if (mergedInto && ids.has(mergedInto)) next.set(id, mergedInto);
    if (!namesake && !deleted) pushToGroup(byName, nameKey(name), player);
  }
  for (const sameName of byName.values()) {
    const isMergedAway = ({ id }: Player): boolean =>
      next.has(id) && !sameName.some((other) => other.id === next.get(id));
    const others = sameName.filter((player) => !isMergedAway(player));
    // Once Rob is merged into Robert, another phone's Rob follows him.
    const order = (player: Player): number => (isMergedAway(player) ? 0 : next.has(player.id) ? 2 : 1);
    const [first] = sameName.toSorted((one, other) => order(one) - order(other) || compareText(one.id, other.id));
    if (first) for (const { id } of others) next.set(id, first.id);
  }
  return next;
}
