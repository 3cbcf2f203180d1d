// The half of the cached overview (`overview.ts`) that a write needs: it empties the totals that it makes wrong.
import type { Table } from 'dexie';
import type { StoredMatch } from '../records/schemas';
import type { Database } from './database';

/** What all the totals were counted with. Without this row, or with another `key`, everything is counted again. */
export interface BasisRow {
  readonly id: 'basis';
  readonly key: string;
  /** Matches that were marked as one and the same. They may lie in different quarters. */
  readonly paired: readonly string[];
  /** How many results did not fit their schema. */
  readonly damaged: number;
}

export const basisTable = (db: Database): Table<BasisRow, string> => db.table('totals');

/** The id of the row that holds the sum of all quarters. */
export const OVERVIEW_ROW = 'overview';

/** `2026-10` for any night from October to December 2026. */
export function quarterOf(night: string): string {
  const month = Number(night.slice(5, 7));
  return `${night.slice(0, 5)}${String(month - ((month - 1) % 3)).padStart(2, '0')}`;
}

/** A match whose result or edits were written. */
export interface ChangedMatch {
  readonly before: StoredMatch;
  readonly after: StoredMatch;
  /** Its result does not fit its schema, or did not. */
  readonly damaged: boolean;
}

/** Runs inside the write's own transaction, so that no reader ever sees new records beside old totals. */
export async function emptyOutdatedTotals(db: Database, changes: readonly ChangedMatch[]): Promise<void> {
  const quarters = changes
    .flatMap(({ before, after }) => [before, after])
    .flatMap(({ result, edits }) => (result ? quarterOf(edits?.date?.night ?? result.night) : []));
  const isUnusual = ({ before, after, damaged }: ChangedMatch): boolean =>
    damaged || (before.edits?.twinOf ?? null) !== (after.edits?.twinOf ?? null);
  if (changes.some(isUnusual)) return db.totals.clear();
  const basis = quarters.length > 0 && (await basisTable(db).get('basis'));
  if (!basis) return;
  const paired = new Set(basis.paired);
  if (changes.some(({ after }) => paired.has(after.id))) return db.totals.clear();
  await db.totals.bulkPut([OVERVIEW_ROW, ...new Set(quarters)].map((id) => ({ id })));
}
