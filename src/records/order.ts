export function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}

/** The same text for equal values, whatever the order of their keys. */
export function sortedJson(json: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => compareText(one, other)))
      : value;
  return JSON.stringify(json, sorted) ?? '';
}

/** Equal as JSON, whatever the order of the keys. */
export function sameJson(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other) || sortedJson(one) === sortedJson(other);
}

/** Breaks ties the same way on every phone. The longer value is greater, so a name beats a blank. */
export function compareJson(one: unknown, other: unknown): number {
  const [first, second] = [sortedJson(one), sortedJson(other)];
  return first.length - second.length || compareText(first, second);
}

/** The items that no other one covers. Of items that cover each other, the first stays. */
export function uncovered<T>(items: readonly T[], covers: (one: T, other: T) => boolean): T[] {
  return items.filter(
    (item, at) =>
      !items.some((other, index) => index !== at && covers(other, item) && (index < at || !covers(item, other))),
  );
}
