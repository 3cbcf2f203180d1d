import { addToCount } from '../engine/lists';
import { MAX_NAME_LENGTH } from '../records/schemas';

const END_KEPT = 14;

/** Without half of a character that the cut went through. */
function whole(part: string): string {
  return part.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '').trim();
}

/**
 * For each name that is longer than a typed one may be, a shorter one. Names whose keys differ still differ: those that
 * start alike keep their ends too, and get a number if that is not enough.
 */
export function shortened(names: ReadonlySet<string>, keyOf: (name: string) => string): Map<string, string> {
  const long = [...names].filter((name) => name.length > MAX_NAME_LENGTH);
  if (long.length === 0) return new Map();
  const start = (name: string, length = MAX_NAME_LENGTH): string => whole(name.slice(0, length));
  const distinct = new Map([...names].reverse().map((name) => [keyOf(name), name]));
  const starts = new Map<string, number>();
  for (const name of distinct.values()) addToCount(starts, keyOf(start(name)));

  const taken = new Set(distinct.keys());
  const byKey = new Map<string, string>();
  let number = 1;
  function shorten(name: string): string {
    const isAlone = starts.get(keyOf(start(name))) === 1;
    let cut = isAlone ? start(name) : `${start(name, MAX_NAME_LENGTH - END_KEPT - 1)}…${whole(name.slice(-END_KEPT))}`;
    while (taken.has(keyOf(cut))) {
      const end = `… ${++number}`;
      cut = start(name, MAX_NAME_LENGTH - end.length) + end;
    }
    taken.add(keyOf(cut));
    byKey.set(keyOf(name), cut);
    return cut;
  }
  return new Map(long.map((name) => [name, byKey.get(keyOf(name)) ?? shorten(name)]));
}
