import * as v from 'valibot';
import { readLocalJson } from '../../platform/local-json';
import { writeLocal } from '../../platform/web-storage';
import { type Arrangement, ArrangementSchema, arrangementFor, type Rearranged } from '../../ui/flat/arrangement';
import { followOrder } from '../../ui/flat/follow-order';

const KEY = 'tableside.chairs';
/** Enough to undo several changes of seats. */
const KEPT = 8;
/** With more people coming or going than this between two matches, everyone has probably moved. */
const MOST_CHANGES = 2;

const SeatedTableSchema = v.object({ match: v.string(), order: v.array(v.string()), arrangement: ArrangementSchema });

/** Chairs as someone arranged them during a match. `order` has a key for each person. */
export type SeatedTable = v.InferOutput<typeof SeatedTableSchema>;

/** The latest first. */
export function readSeatedTables(): SeatedTable[] {
  return readLocalJson(KEY, v.array(SeatedTableSchema), []);
}

export function saveSeatedTables(tables: readonly SeatedTable[]): void {
  writeLocal(KEY, JSON.stringify(tables.slice(0, KEPT)));
}

function carriedOver(last: SeatedTable | undefined, order: readonly string[], landscape: boolean): Arrangement {
  const changes = [...order, ...(last?.order ?? [])].filter(
    (who) => !(order.includes(who) && last?.order.includes(who)),
  );
  const followed = last && changes.length <= MOST_CHANGES && followOrder(last, order, landscape);
  return followed || arrangementFor(order.length, last?.arrangement ?? null, landscape);
}

/** The chairs of a match that has had these clockwise orders, oldest first. It starts from those of the match before. */
export function currentChairs(
  tables: readonly SeatedTable[],
  match: string,
  orders: readonly (readonly string[])[],
  landscape: boolean,
): Arrangement {
  const [opening = []] = orders;
  const earlier = tables.find((table) => table.match !== match);
  const start = { order: opening, arrangement: carriedOver(earlier, opening, landscape) };
  return orders.reduce<Rearranged<string>>((before, order) => {
    const arranged = tables.find((table) => table.match === match && table.order.join() === order.join());
    const arrangement =
      arranged?.arrangement ??
      followOrder(before, order, landscape) ??
      arrangementFor(order.length, before.arrangement, landscape);
    return { order, arrangement };
  }, start).arrangement;
}
