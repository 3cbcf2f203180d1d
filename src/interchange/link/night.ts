import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { ok, type Refusal, type Result, refuse } from '../../engine/result';
import { stampsIn } from '../../records/fields';
import {
  acceptedForGroup,
  type GroupRecords,
  isOfNight,
  rowsForGroup,
  rowsUsedBy,
  withoutLogs,
} from '../../records/group-records';
import { nightIdIn, nightsOfGroup, storedNights } from '../../records/groups';
import { type Records, stampsOfMatch } from '../../records/merge';
import { FORMAT_VERSION, type StoredMatch } from '../../records/schemas';
import { type LinkResult, packLink, unpackLink } from './packing';

export const NIGHT_PAGE = '#/groups/night';

/** No clock reaches this before the year 10,000, and a phone that heard of the last stamp could never outrank it. */
const IMPOSSIBLE_STAMP = 'ff';

/** One night of one group, as `recordsOfGroup` gives it without logs. The group's key is in no record. */
export interface SentNight {
  readonly night: string;
  /** The `groupTag` of the sender's group. The records name the group by it. */
  readonly group: string;
  readonly records: GroupRecords;
}

/**
 * Lets a member's phone recognise its group in a link, and tells nobody else the group's id. Whoever knows the id could
 * pass off an invitation with a key of their own as the group's new one.
 */
export function groupTag(group: string): string {
  return bytesToHex(sha256(utf8ToBytes(`tableside night ${group}`))).slice(0, 16);
}

/** `records` are that night's of that group, without logs. */
export function nightToSend(night: string, group: string, records: GroupRecords): SentNight {
  const tag = groupTag(group);
  const groups = [{ id: tag, name: records.groups[0]?.name ?? '' }];
  return { night, group: tag, records: { ...recordsFor({ night, group, records }, tag), groups } };
}

const RowSchema = v.looseObject({ id: v.string() });
const Part = v.optional(RowSchema);
const RowsSchema = v.array(RowSchema);

/** Logs, packs and memos have no place in it, so a link cannot bring them. */
const PackedNightSchema = v.object({
  format: v.literal(FORMAT_VERSION),
  night: v.pipe(v.string(), v.isoDate()),
  groups: v.strictTuple([RowSchema]),
  players: RowsSchema,
  nights: RowsSchema,
  titles: RowsSchema,
  matches: v.array(v.object({ id: v.string(), result: Part, facts: Part, edits: Part, others: Part })),
});

const NewerSchema = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

/** The route that holds the night. */
export function writeNightLink({ night, records }: SentNight): Result<string, Refusal<'too-large'>> {
  const { groups, players, nights, titles, matches } = records;
  return packLink(NIGHT_PAGE, { format: FORMAT_VERSION, night, groups, players, nights, titles, matches });
}

/** Takes any text that holds a night's link. Of what the link holds, it gives only what belongs to that night. */
export function readNightLink(text: string): LinkResult<SentNight> {
  const json = unpackLink(NIGHT_PAGE, text);
  if (!json.ok) return json;
  if (v.is(NewerSchema, json.value)) return refuse('newer');
  const parsed = v.safeParse(PackedNightSchema, json.value, { abortEarly: true });
  if (!parsed.success) return refuse('damaged');

  const { night, groups } = parsed.output;
  const group = groups[0].id;
  const accepted = acceptedForGroup(parsed.output, group);
  const tables = ['groups', 'players', 'nights', 'titles', 'matches'] as const;
  const isWhole = tables.every(
    (table) => new Set(accepted[table].map(({ id }) => id)).size === parsed.output[table].length,
  );
  if (!isWhole || hasImpossibleStamp(accepted)) return refuse('damaged');

  // Of a match that was moved to another group, the link holds that fact and no result.
  const matches = accepted.matches.filter((match) => !match.result || isOfNight(match, night)).map(withoutLogs);
  const rows = rowsForGroup(accepted, group, matches.map(rowsUsedBy));
  const nights = rows.nights.filter(({ id }) => id === nightIdIn(group, night));
  return ok({ night, group, records: { ...rows, nights, matches } });
}

export function hasImpossibleStamp({
  groups = [],
  players = [],
  nights = [],
  titles = [],
  matches = [],
}: Records): boolean {
  const stamps = [...[groups, players, nights, titles].flat().flatMap(stampsIn), ...matches.flatMap(stampsOfMatch)];
  return stamps.some((stamp) => stamp >= IMPOSSIBLE_STAMP);
}

/** The night without what each game's own statistics need, which takes more room than all the rest. */
export function withoutFacts(sent: SentNight): SentNight {
  // Facts come back with the log, so those of a result that has no log anywhere must stay.
  const shortened = ({ facts, ...match }: StoredMatch): StoredMatch =>
    match.result?.logLength ? match : { ...match, facts };
  return { ...sent, records: { ...sent.records, matches: sent.records.matches.map(shortened) } };
}

/** The night's records as those of the group with this id. They leave its name alone. */
export function recordsFor({ group: senders, records }: SentNight, group: string): GroupRecords {
  const matches = records.matches.map(({ edits, ...match }) => ({
    ...match,
    edits: edits && { ...edits, groups: edits.groups?.map((entry) => ({ ...entry, id: group })) },
  }));
  return { ...records, groups: [], nights: storedNights(nightsOfGroup(records.nights, senders), group), matches };
}
