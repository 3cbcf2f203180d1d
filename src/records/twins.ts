import { pushToGroup } from '../engine/lists';
import { titleKey } from './names';
import { compareText } from './order';
import type { MatchEdits, ResultRecord } from './schemas';

export interface Entered {
  /** As people see it. */
  readonly result: ResultRecord;
  readonly edits?: MatchEdits;
}

/** Equal for results of the same night, game, players and scores. Where no scores differ, who won must agree too. */
export function twinKey({ night, title, seats }: ResultRecord): string {
  const level = seats.every(({ score }) => score === seats[0]?.score);
  const told = seats.map(({ player, score, winner }) => `${player} ${score} ${level && winner}`);
  return `${night} ${titleKey(title)} ${told.sort().join()}`;
}

/** Equal results from one phone or one file are real repeats. */
function shareSource(one: readonly Entered[], other: readonly Entered[]): boolean {
  const sources = new Set(one.flatMap(({ result }) => result.sources ?? []));
  return other.some(({ result }) => result.sources?.some((source) => sources.has(source)));
}

/** The one that has a log counts, or else one that people have edited. */
function bestFirst(one: Entered, other: Entered): number {
  const isEdited = (edits = {}): boolean => Object.keys(edits).some((field) => field !== 'id' && field !== 'groups');
  const merit = ({ result, edits }: Entered): number => (result.logLength ? 2 : 0) + (isEdited(edits) ? 1 : 0);
  return merit(other) - merit(one) || compareText(one.result.id, other.result.id);
}

/**
 * Finds matches that were entered more than once, pairing them one to one. Each list is one match, and its first entry
 * is the one that counts. Entries that have no twin are left out.
 */
export function findTwins(entries: readonly Entered[]): Entered[][] {
  const lists = new Map<Entered, Entered[]>();
  const listOf = (entry: Entered): Entered[] => lists.get(entry) ?? [entry];
  function pair(counted: Entered, twin: Entered): boolean {
    const [first, second] = [listOf(counted), listOf(twin)];
    if (first.includes(twin) || shareSource(first, second)) return false;
    const both = [...first, ...second];
    for (const entry of both) lists.set(entry, both);
    return true;
  }

  const marked = entries.filter(({ edits }) => edits?.twinOf).sort(bestFirst);
  const byId = new Map(marked.length > 0 ? entries.map((entry) => [entry.result.id, entry]) : []);
  for (const twin of marked) {
    const counted = byId.get(twin.edits?.twinOf ?? '');
    if (counted) pair(counted, twin);
  }

  for (const alike of lookalikes(entries.filter((entry) => canPair(entry) && listOf(entry)[0] === entry))) {
    const counted: Entered[] = [];
    for (const entry of alike.sort(bestFirst)) if (!counted.some((other) => pair(other, entry))) counted.push(entry);
  }
  return [...new Set(lists.values())];
}

function canPair({ result, edits }: Entered): boolean {
  return result.sources !== undefined && result.status !== 'abandoned' && !edits?.deleted && edits?.twinOf !== null;
}

/** Most nights come from one source, and are passed over without building a key for each match. */
function lookalikes(entries: readonly Entered[]): Entered[][] {
  const nights = new Map<string, Entered[]>();
  for (const entry of entries) pushToGroup(nights, entry.result.night, entry);
  const alike = new Map<string, Entered[]>();
  for (const night of nights.values()) {
    const source = night[0]?.result.sources?.[0] ?? '';
    if (night.every(({ result }) => result.sources?.includes(source))) continue;
    for (const entry of night) pushToGroup(alike, twinKey(entry.result), entry);
  }
  return [...alike.values()].filter((list) => list.length > 1);
}
