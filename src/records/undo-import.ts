import { changedMatch } from './match-edits';
import { sameJson } from './order';
import type { MatchEdits } from './schemas';
import type { Stamper } from './stamp';

/** All that a file can change on a match that the phone has. */
const IMPORTED_FIELDS = ['date', 'title', 'scores', 'note', 'location', 'ignored', 'deleted'] as const;

/** A tombstone that importing the match again takes away without asking. */
export function withdrawn(now: MatchEdits, stamper: Stamper): MatchEdits {
  return changedMatch(now, { deleted: true, withdrawn: true }, stamper);
}

/** Later edits that put back what an import changed from `before` to `after`. What people changed since then stays. */
export function reverted(now: MatchEdits, before: MatchEdits, after: MatchEdits, stamper: Stamper): MatchEdits {
  const fields = IMPORTED_FIELDS.filter((field) => sameJson(now[field], after[field]));
  return changedMatch(now, Object.fromEntries(fields.map((field) => [field, before[field]])), stamper);
}
