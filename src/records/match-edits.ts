import { edited, type Stamped } from './fields';
import type { MatchEdits, Sitter } from './schemas';
import type { Stamper } from './stamp';

export type MatchChange = Omit<MatchEdits, 'id' | 'stamps' | 'writings'>;

interface Entry extends Stamped {
  readonly id: string;
}

/** An entry that a list lacks counts as one with no field set. */
function editedEntries<T extends Entry>(
  before: readonly T[] | undefined,
  wanted: readonly T[] | undefined,
  stamper: Stamper,
): (T | Entry)[] {
  const entryIn = (list: readonly T[] | undefined, id: string) => list?.find((entry) => entry.id === id) ?? { id };
  const ids = new Set([...(before ?? []), ...(wanted ?? [])].map(({ id }) => id));
  return [...ids].sort().map((id) => edited<T | Entry>(entryIn(before, id), entryIn(wanted, id), stamper));
}

function changedEntries<T extends Entry>(before: readonly T[] = [], change: readonly T[] = []): T[] {
  return [...change.map((entry) => ({ ...before.find(({ id }) => id === entry.id), ...entry })), ...before];
}

/** `edited`, for the edits of a match, whose seats and groups are stamped one by one. */
export function editedMatch(before: MatchEdits, wanted: MatchEdits, stamper: Stamper): MatchEdits {
  const seats = editedEntries(before.seats, wanted.seats, stamper);
  const groups = editedEntries(before.groups, wanted.groups ?? before.groups, stamper);
  return {
    ...edited(before, { ...wanted, seats: before.seats, groups: before.groups }, stamper),
    ...(seats.length > 0 && { seats }),
    ...(groups.length > 0 && { groups }),
  };
}

/** Changes only the fields, seats and groups that `change` names. */
export function changedMatch(before: MatchEdits, change: MatchChange, stamper: Stamper): MatchEdits {
  const [seats, groups] = [changedEntries(before.seats, change.seats), changedEntries(before.groups, change.groups)];
  return editedMatch(before, { ...before, ...change, seats, groups }, stamper);
}

/** The change that puts `after` in a seat. */
export function seatChange(id: string, before: Sitter, { player, bot }: Sitter): MatchChange {
  return {
    seats: [{ id, ...(player !== before.player && { player }), ...(bot !== before.bot && { bot: bot ?? null }) }],
  };
}
