import { pushToGroup } from '../engine/lists';
import { type MatchSummary, shownResult } from './edited-match';
import type { Identify } from './people';
import type { ResultRecord } from './schemas';
import { type Entered, findTwins } from './twins';

/** A finished match as people see it: with its edits, and with merged players as one. */
export interface ShownResult extends ResultRecord {
  /** The same match as other phones or files entered it. They do not count. */
  readonly twins?: readonly ResultRecord[];
}

/** What the stored matches amount to, in their order of play. Each match is there once, and deleted ones are not. */
export function historyOf(matches: Iterable<MatchSummary>, identify: Identify): ShownResult[] {
  const entries: Entered[] = [];
  for (const match of matches) {
    const result = shownResult(match, identify);
    if (result) entries.push({ result, edits: match.edits });
  }
  const shown = new Map<Entered, ShownResult>(entries.map((entry) => [entry, entry.result]));
  for (const [counted, ...twins] of findTwins(entries)) {
    if (counted) shown.set(counted, { ...counted.result, twins: twins.map(({ result }) => result) });
    for (const twin of twins) shown.delete(twin);
  }
  for (const entry of entries) if (entry.edits?.deleted) shown.delete(entry);
  return inOrderOfPlay(shown.values());
}

/** Night by night, which compares far fewer dates than sorting a long history in one go. */
export function inOrderOfPlay<T extends ResultRecord>(results: Iterable<T>): T[] {
  const nights = new Map<string, T[]>();
  for (const result of results) pushToGroup(nights, result.night, result);
  const byTime = (one: T, other: T): number => one.at - other.at || (one.id < other.id ? -1 : 1);
  return [...nights.keys()].sort().flatMap((night) => nights.get(night)?.sort(byTime) ?? []);
}
