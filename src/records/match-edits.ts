import { edited } from './fields';
import type { MatchEdits, Sitter } from './schemas';
import type { Stamper } from './stamp';

export type MatchChange = Omit<MatchEdits, 'id' | 'stamps' | 'writings'>;

/** `edited`, for the edits of a match, whose seats are stamped one by one. */
export function editedMatch(before: MatchEdits, wanted: MatchEdits, stamper: Stamper): MatchEdits {
  const seatIn = ({ seats }: MatchEdits, id: string) => seats?.find((seat) => seat.id === id) ?? { id };
  const ids = new Set([before, wanted].flatMap(({ seats = [] }) => seats.map(({ id }) => id)));
  const seats = [...ids].sort().map((id) => edited(seatIn(before, id), seatIn(wanted, id), stamper));
  return { ...edited(before, { ...wanted, seats: before.seats }, stamper), ...(seats.length > 0 && { seats }) };
}

/** Changes only the fields and seats that `change` names. */
export function changedMatch(before: MatchEdits, change: MatchChange, stamper: Stamper): MatchEdits {
  const named = (change.seats ?? []).map((seat) => ({ ...before.seats?.find(({ id }) => id === seat.id), ...seat }));
  return editedMatch(before, { ...before, ...change, seats: [...named, ...(before.seats ?? [])] }, stamper);
}

/** The change that puts `after` in a seat. */
export function seatChange(id: string, before: Sitter, { player, bot }: Sitter): MatchChange {
  return {
    seats: [{ id, ...(player !== before.player && { player }), ...(bot !== before.bot && { bot: bot ?? null }) }],
  };
}
