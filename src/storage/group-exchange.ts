import { editedResult, identified } from '../records/edited-match';
import {
  acceptedForGroup,
  type GroupRecords,
  matchesOfGroup,
  recordsOfGroup,
  type Selection,
} from '../records/group-records';
import { isInGroup } from '../records/groups';
import { mergeMatch, type Records } from '../records/merge';
import { sameJson } from '../records/order';
import type { ResultRecord } from '../records/schemas';
import { ROW_SCHEMAS, type StoredMatch, validRows } from '../records/schemas';
import { isNewer, type UncheckedRecords, validParts } from '../records/unchecked';
import type { PhoneRow } from './database';
import { readMatches, readSmallTables } from './everything';
import { readMatch, readNights } from './read-matches';
import { noteRemovals } from './removed-matches';
import type { Store } from './store';
import { write } from './write';

/** The valid rows of every table that a group may have a share in. */
export async function readSharableRows(store: Store): Promise<Records> {
  const { players, nights, packs, titles, groups } = await readSmallTables(store);
  return {
    players: validRows(ROW_SCHEMAS.players, players),
    nights: validRows(ROW_SCHEMAS.nights, nights),
    packs: validRows(ROW_SCHEMAS.packs, packs),
    titles: validRows(ROW_SCHEMAS.titles, titles),
    groups: validRows(ROW_SCHEMAS.groups, groups),
  };
}

/** `recordsOfGroup`, from the database. The group must have an id of its own: see `ensureGroup`. */
export async function readGroupRecords(store: Store, group: string, selection: Selection = {}): Promise<GroupRecords> {
  const { db } = store.internals;
  await store.flush();
  const rows = await readSharableRows(store);
  const matches: StoredMatch[] = [];
  if (selection.night)
    for (const { id } of await readNights(db, [selection.night])) matches.push(validParts(await readMatch(db, id)));
  else
    for await (const batch of readMatches(store, 'with-logs'))
      matches.push(...matchesOfGroup(batch.map(validParts), group, selection));
  return recordsOfGroup({ ...rows, matches }, group, selection);
}

/** What records from another phone changed here. The first three are ids of matches. */
export interface Received {
  readonly added: readonly string[];
  readonly edited: readonly string[];
  /** Deleted, or moved out of the group. */
  readonly removed: readonly string[];
  /** The dates of the added matches. */
  readonly nights: readonly string[];
  /** How many players, nights, packs, titles and groups that this phone already had were changed. */
  readonly editedRows: number;
  /** Some matches were from a newer version of the app, and were left out. */
  readonly newer: boolean;
}

interface Sender {
  /** The name of that phone's owner. */
  readonly owner?: string;
  /** The key that it used. Nothing is written once this phone has changed it, left the group or been erased. */
  readonly key?: string;
}

function countEditedRows(before: Records, after: Records): number {
  return (['players', 'nights', 'packs', 'titles', 'groups'] as const).flatMap((table) => {
    const known = new Map<string, object>(before[table]?.map((row) => [row.id, row]));
    const values = (row?: object): object => ({ ...row, stamps: undefined, writings: undefined });
    return (after[table] ?? []).filter((row) => known.has(row.id) && !sameJson(values(known.get(row.id)), values(row)));
  }).length;
}

/**
 * Merges what another phone sent for a group, all or nothing. Records that are damaged, newer or not that group's are
 * left out.
 */
export async function receiveRecords(
  store: Store,
  group: string,
  incoming: UncheckedRecords,
  { owner = '', key }: Sender = {},
): Promise<Received> {
  const { matches, ...rows } = acceptedForGroup(incoming, group);
  const found = { added: new Set<string>(), removed: new Set<string>() };
  const replaced = new Map<string, readonly [before: ResultRecord, after: ResultRecord]>();
  const nights = new Set<string>();
  const shown = (match: StoredMatch) =>
    isInGroup(match, group) && !match.edits?.deleted ? editedResult(match) : undefined;
  // A log that replaces a result from a link or a room is no edit, though it has other ids for the same people.
  const told = (result: ResultRecord): object => ({
    ...result,
    seats: identified(result.seats, store.players.identify.peek()),
    sources: undefined,
    stamp: undefined,
  });

  function amend(stored: StoredMatch, match: StoredMatch): StoredMatch {
    const merged = mergeMatch(stored, match);
    const [before, after] = [shown(stored), shown(merged)];
    if (after && !before) {
      found.added.add(match.id);
      nights.add(after.night);
    } else if (before && !after) found.removed.add(match.id);
    else if (before && after) replaced.set(match.id, [before, after]);
    return match;
  }

  const requires = ({ memberships }: PhoneRow): boolean => !key || memberships?.[group]?.key === key;
  const hasRows = Object.values(rows).some((table) => table.length > 0);
  const before = hasRows ? await readSharableRows(store) : {};
  await write(store.internals, { ...rows, matches }, { amend, requires });
  await noteRemovals(store, group, [...found.removed], owner);
  return {
    added: [...found.added],
    edited: [...replaced].flatMap(([id, [before, after]]) => (sameJson(told(before), told(after)) ? [] : id)),
    removed: [...found.removed],
    nights: [...nights].sort(),
    editedRows: hasRows ? countEditedRows(before, await readSharableRows(store)) : 0,
    newer: incoming.matches?.some(isNewer) ?? false,
  };
}
