import * as v from 'valibot';
import { editedResult } from './edited-match';
import { nightsOfGroup, storedNights } from './groups';
import { type Records, versionsOf } from './merge';
import { titleKey } from './names';
import { compareText } from './order';
import { identify } from './people';
import { type MatchVersion, ROW_SCHEMAS, type StoredMatch, validRows } from './schemas';
import { damagedParts, isNewer, type UncheckedRecords, validParts } from './unchecked';

// What may leave a phone for a group, and what may enter it from one. Sync, links and a group's file all use these.

/** Never memos, which are the phone's own choices. */
export type GroupRecords = Required<Omit<Records, 'memos'>>;

export type GroupRows = Omit<GroupRecords, 'matches'>;

/** The ids of the rows that some matches need. */
export interface RowsUsed {
  readonly players: readonly string[];
  readonly titles: readonly string[];
  readonly packs: readonly string[];
}

const DeckWithPacksSchema = v.object({ packs: v.array(v.string()) });

function withVersions(id: string, edits: StoredMatch['edits'], [counted, ...versions]: MatchVersion[]): StoredMatch {
  return { id, ...counted, edits, ...(versions.length > 0 && { others: { id, versions } }) };
}

/**
 * A match as one group may see it: its finished versions, and no word of other groups. Of a match that was moved out
 * of the group, only that fact. Null for an open match, and for one that the group never had.
 */
export function matchForGroup(match: StoredMatch, group: string): StoredMatch | null {
  const { id, edits } = match;
  const entry = edits?.groups?.find((each) => each.id === group);
  if (!entry || isNewer(match)) return null;
  if (!entry.included) return { id, edits: { id, groups: [entry] } };
  const finished = versionsOf(match).filter(({ result, bookmark }) => result && !bookmark);
  return finished.length > 0 ? withVersions(id, { ...edits, id, groups: [entry] }, finished) : null;
}

/** Its results alone. A phone that later gets the log takes that in their place. */
export function withoutLogs(match: StoredMatch): StoredMatch {
  const results = versionsOf(match).map(({ result, facts }) => ({ result, ...(facts && { facts }) }));
  return withVersions(match.id, match.edits, results);
}

export function rowsUsedBy(match: StoredMatch): RowsUsed {
  const { edits } = match;
  const versions = versionsOf(match);
  const seats = [
    ...versions.flatMap(({ record, result }) => [...(record?.sitters ?? []), ...(result?.seats ?? [])]),
    ...(edits?.scores?.seats ?? []),
    ...(edits?.seats ?? []),
  ];
  const title = editedResult(match)?.title;
  return {
    players: [...new Set(seats.flatMap(({ player }) => player ?? []))],
    titles: title ? [titleKey(title)] : [],
    packs: versions.flatMap(({ record }) => (v.is(DeckWithPacksSchema, record?.deck) ? record.deck.packs : [])),
  };
}

/** A person's aliases go with them, so that every phone takes the same rows for one person. */
export function rowsForGroup(records: Records, group: string, used: readonly RowsUsed[]): GroupRows {
  const { players = [], nights = [], packs = [], titles = [], groups = [] } = records;
  const idsOf = (table: keyof RowsUsed) => new Set(used.flatMap((each) => each[table]));
  const personOf = identify(players);
  const [people, packIds, titleIds] = [new Set([...idsOf('players')].map(personOf)), idsOf('packs'), idsOf('titles')];
  return {
    groups: groups.filter(({ id }) => id === group),
    players: players.filter(({ id }) => people.has(personOf(id))),
    nights: storedNights(nightsOfGroup(nights, group), group),
    packs: packs.filter(({ id }) => packIds.has(id)),
    titles: titles.filter(({ id }) => titleIds.has(id)),
  };
}

export interface Selection {
  /** Only the matches, name and note of this date. */
  readonly night?: string;
  /** False for results alone, which need no packs either. */
  readonly logs?: boolean;
}

/** A match that was given another date is still of the night that it was played on, so that night's link tells of it. */
export function isOfNight(match: StoredMatch, night: string): boolean {
  return match.result?.night === night || editedResult(match)?.night === night;
}

/** The matches of `records` that `recordsOfGroup` takes, in the order of their ids. */
export function matchesOfGroup(
  matches: readonly StoredMatch[],
  group: string,
  { night, logs = true }: Selection = {},
): StoredMatch[] {
  return matches
    .filter((match) => night === undefined || isOfNight(match, night))
    .flatMap((match) => matchForGroup(match, group) ?? [])
    .map((match) => (logs ? match : withoutLogs(match)))
    .sort((one, other) => compareText(one.id, other.id));
}

/** A group's own finished matches, deleted ones too, its nights, and the players, titles and packs that they use. */
export function recordsOfGroup(records: Records, group: string, selection: Selection = {}): GroupRecords {
  const matches = matchesOfGroup(records.matches ?? [], group, selection);
  const rows = rowsForGroup(records, group, matches.map(rowsUsedBy));
  return { ...rows, nights: rows.nights.filter(({ id }) => id.startsWith(selection.night ?? '')), matches };
}

/** Each part is stored under its own id, so one with another id would replace a part of another match. */
function hasOneId(match: StoredMatch): boolean {
  const parts = versionsOf(match).flatMap(({ record, result, facts }) => [record, result, facts]);
  return [...parts, match.edits].every((part) => !part || part.id === match.id);
}

/** Of records that arrive for a group, those that fit their schemas and are that group's to change. */
export function acceptedForGroup(incoming: UncheckedRecords, group: string): GroupRecords {
  const matches = (incoming.matches ?? []).flatMap((match) => {
    const valid = validParts(match);
    return damagedParts(match, valid).length === 0 && hasOneId(valid) ? [valid] : [];
  });
  return {
    groups: validRows(ROW_SCHEMAS.groups, incoming.groups ?? []).filter(({ id }) => id === group),
    players: validRows(ROW_SCHEMAS.players, incoming.players ?? []),
    nights: storedNights(nightsOfGroup(validRows(ROW_SCHEMAS.nights, incoming.nights ?? []), group), group),
    packs: validRows(ROW_SCHEMAS.packs, incoming.packs ?? []),
    titles: validRows(ROW_SCHEMAS.titles, incoming.titles ?? []),
    matches: matchesOfGroup(matches, group),
  };
}
