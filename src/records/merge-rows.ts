import { mergeFields } from './fields';
import { compareText } from './order';
import type { MatchEdits } from './schemas';

/** In the order of their ids. */
export function mergeLists<T extends { readonly id: string }>(
  one: readonly T[] | undefined,
  other: readonly T[] | undefined,
  mergeRow: (one: T, other: T) => T,
): T[] {
  const rows = new Map<string, T>();
  for (const row of [...(one ?? []), ...(other ?? [])]) {
    const known = rows.get(row.id);
    rows.set(row.id, known ? mergeRow(known, row) : row);
  }
  return [...rows.values()].sort((first, second) => compareText(first.id, second.id));
}

export function mergeEdits(one: MatchEdits | undefined, other: MatchEdits | undefined): MatchEdits | undefined {
  if (!one || !other) return one ?? other;
  const seats = mergeLists(one.seats, other.seats, mergeFields);
  const groups = mergeLists(one.groups, other.groups, mergeFields);
  return { ...mergeFields(one, other), ...(seats.length > 0 && { seats }), ...(groups.length > 0 && { groups }) };
}
