import { mergeFields, type Stamped, stampsIn } from './fields';
import { mergeEdits, mergeLists } from './merge-rows';
import type { MatchVersion, Rows, SmallTable, StoredMatch } from './schemas';
import type { Stamp } from './stamp';
import { mergeVersions, stampOf } from './versions';

/** Any set of records: a whole history, a file, or one edit. */
export type Records = { readonly [Table in SmallTable]?: readonly Rows[Table][] } & {
  readonly matches?: readonly StoredMatch[];
};

/** Commutative, associative and idempotent: phones that have heard of the same edits hold the same records. */
export function merge(one: Records, other: Records): Required<Records> {
  return {
    players: mergeLists(one.players, other.players, mergeFields),
    nights: mergeLists(one.nights, other.nights, mergeFields),
    packs: mergeLists(one.packs, other.packs, mergeFields),
    titles: mergeLists(one.titles, other.titles, mergeFields),
    groups: mergeLists(one.groups, other.groups, mergeFields),
    memos: mergeLists(one.memos, other.memos, mergeFields),
    matches: mergeLists(one.matches, other.matches, mergeMatch),
  };
}

/** Every version, with the one that counts first. Edits can be stored without any. */
export function versionsOf({ id: _, edits: __, others, ...counted }: StoredMatch): MatchVersion[] {
  return [...(Object.values(counted).some(Boolean) ? [counted] : []), ...(others?.versions ?? [])];
}

export function mergeMatch(one: StoredMatch, other: StoredMatch): StoredMatch {
  const { id } = one;
  const edits = mergeEdits(one.edits, other.edits);
  const [counted, ...versions] = mergeVersions([...versionsOf(one), ...versionsOf(other)], edits);
  return { id, ...counted, ...(edits && { edits }), ...(versions.length > 0 && { others: { id, versions } }) };
}

export function stampsOfMatch(match: StoredMatch): Stamp[] {
  const rows: Stamped[] = match.edits ? [match.edits, ...(match.edits.seats ?? []), ...(match.edits.groups ?? [])] : [];
  return [...versionsOf(match).map(stampOf), ...rows.flatMap(stampsIn)];
}
