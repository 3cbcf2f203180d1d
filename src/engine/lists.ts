export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** If `least` is greater than `most`, it gives `least`. */
export function clamp(number: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, number));
}

/** A copy with one item changed. An index outside the list changes nothing. */
export function updated<T>(items: readonly T[], index: number, change: (item: T) => T): T[] {
  return items.map((item, at) => (at === index ? change(item) : item));
}

/** A copy without the item if it is there, and with it otherwise. */
export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** Adds a value to the list under a key, creating the list if there is none. */
export function pushToGroup<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export function addToCount<K>(counts: Map<K, number>, key: K, more = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + more);
}
