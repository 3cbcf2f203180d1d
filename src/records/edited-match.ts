import type { Identify } from './people';
import type { MatchEdits, ResultRecord, Sitter, StoredMatch } from './schemas';
import { OLDEST } from './stamp';

/** A match without its log, which is all that History reads. */
export type MatchSummary = Pick<StoredMatch, 'id' | 'result' | 'edits'>;

/** The scores as a person corrected them, unless the log has been corrected since. */
function correctionOf({ result, edits }: MatchSummary): MatchEdits['scores'] {
  return (edits?.stamps?.scores ?? OLDEST) > (result?.stamp ?? OLDEST) ? edits?.scores : undefined;
}

/** Whether the seats and the game are still those that the log and the facts speak of. */
export function fitsItsLog(match: MatchSummary): boolean {
  const { result, edits } = match;
  const seats = correctionOf(match)?.seats;
  if (edits?.title && edits.title.game !== result?.game) return false;
  return !seats || (seats.length === result?.seats.length && seats.every(({ id }, seat) => id === String(seat)));
}

/** A seat's id is its number when the match was stored, so it stays with its person if a correction moves them. */
export function editedSitters<T extends Sitter & { readonly id?: string }>(
  sitters: readonly T[],
  edits: MatchEdits | undefined,
): T[] {
  return sitters.map((sitter, seat) => {
    const edit = edits?.seats?.find(({ id }) => id === (sitter.id ?? String(seat)));
    if (!edit) return sitter;
    const { player = sitter.player, bot = sitter.bot, name } = edit;
    return { ...sitter, player, ...((bot || sitter.bot) && { bot: bot ?? undefined }), ...(name && { name }) };
  });
}

/** The result with what people changed on it. Its seats still name the rows that they were given, merged or not. */
export function editedResult(match: MatchSummary): ResultRecord | undefined {
  const { result, edits } = match;
  if (!result || !edits) return result;
  const { date, title, ignored, paid, note, location } = edits;
  const correction = correctionOf(match);
  const { starter: _, forfeit: __, kind: ___, ...uncorrected } = result;
  const scored = correction ? { ...uncorrected, ...correction } : result;
  return {
    ...scored,
    ...date,
    ...title,
    seats: editedSitters(scored.seats, edits),
    ...(ignored && { status: 'ignored' }),
    ...(ignored === false && result.status === 'ignored' && { status: 'played' }),
    ...(paid !== undefined && scored.forfeit && { forfeit: { ...scored.forfeit, paid } }),
    ...(note && { note }),
    ...(location !== undefined && { location }),
  };
}

/** The same list, if nobody in it has been merged. */
export function identified<T extends Sitter>(sitters: T[], identify: Identify): T[] {
  if (sitters.every(({ player }) => player === null || identify(player) === player)) return sitters;
  return sitters.map((sitter) => ({ ...sitter, player: sitter.player && identify(sitter.player) }));
}

/** The result as people see it. */
export function shownResult(match: MatchSummary, identify: Identify): ResultRecord | undefined {
  const result = editedResult(match);
  if (!result) return undefined;
  const seats = identified(result.seats, identify);
  return seats === result.seats ? result : { ...result, seats };
}
