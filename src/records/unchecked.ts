import * as v from 'valibot';
import {
  BookmarkSchema,
  FactsSchema,
  FORMAT_VERSION,
  MatchEditsSchema,
  MatchSchema,
  OtherVersionsSchema,
  ResultSchema,
  type SmallTable,
  type StoredMatch,
} from './schemas';

/** A row as a database or a file holds it. It may be damaged. */
export interface UncheckedRow {
  readonly id: string | number;
  readonly [field: string]: unknown;
}

/** The parts of a match that are one row each. */
export const MATCH_PARTS = ['record', 'bookmark', 'result', 'facts', 'edits', 'others'] as const;

export type MatchPart = (typeof MATCH_PARTS)[number];

export type UncheckedMatch = { readonly id: string; readonly lines?: unknown[] } & {
  readonly [Part in MatchPart]?: UncheckedRow;
};

export type UncheckedRecords = { readonly [Table in SmallTable]?: readonly UncheckedRow[] } & {
  readonly matches?: readonly UncheckedMatch[];
};

/** A match from a later version of the app, which is not damaged but must be left alone. */
export function isNewer({ record }: UncheckedMatch): boolean {
  return typeof record?.format === 'number' && record.format > FORMAT_VERSION;
}

/** The parts that fit their schemas. */
export function validParts({ id, record, lines, bookmark, result, facts, edits, others }: UncheckedMatch): StoredMatch {
  return {
    id,
    ...(record && v.is(MatchSchema, record) && { record }),
    ...(lines && { lines }),
    ...(bookmark && v.is(BookmarkSchema, bookmark) && { bookmark }),
    ...(result && v.is(ResultSchema, result) && { result }),
    ...(facts && v.is(FactsSchema, facts) && { facts }),
    ...(edits && v.is(MatchEditsSchema, edits) && { edits }),
    ...(others && v.is(OtherVersionsSchema, others) && { others }),
  };
}

export function damagedParts(match: UncheckedMatch, valid = validParts(match)): MatchPart[] {
  return MATCH_PARTS.filter((part) => match[part] && !valid[part]);
}
