import { randomId } from '../../engine/random';
import type { Seat } from '../../engine/table';
import { contradictsPick, type Finish, type Ranked, rank, sidesOf } from '../../records/ranking';
import type { ResultRecord } from '../../records/schemas';

type ResultSeat = ResultRecord['seats'][number];

/** A result being typed in. */
export interface ResultDraft {
  readonly title: string;
  readonly lowestWins: boolean;
  readonly kind?: ResultRecord['kind'];
  readonly night: string;
  /** `origin` is the seat that the row had in the result being corrected. */
  readonly rows: readonly (ResultSeat & { readonly origin?: Seat })[];
  /** Whether the winners were chosen by hand. Until then they follow the scores. */
  readonly decided: boolean;
  /** The rows and direction when the winners were last chosen by hand. */
  readonly picked?: Ranked;
}

export function resultDraftOf(result: ResultRecord): ResultDraft {
  const { title, lowestWins, night, seats } = result;
  // A match with no result can be given one.
  const kind = result.kind === 'none' ? (seats.length > 1 ? 'individual' : 'solo') : result.kind;
  const rows = seats.map((seat, origin) => ({ ...seat, id: seat.id ?? String(origin), origin }));
  const draft = { title, lowestWins, kind, night, rows, decided: false };
  const stored = rank(result, 'picked');
  const decided = winnersIn(draft).some((winner, seat) => winner !== stored[seat]?.winner);
  return decided ? { ...draft, decided, picked: rankedOf(draft) } : draft;
}

/** Places are left out, as they belong to the scores that are being changed. */
function rankedOf({ rows, lowestWins, kind }: ResultDraft): Ranked {
  return { seats: rows.map(({ place: _, ...row }) => row), lowestWins, kind };
}

function finishesIn(draft: ResultDraft): Finish[] {
  return rank(rankedOf(draft), draft.decided ? 'picked' : 'by-score');
}

export function winnersIn(draft: ResultDraft): boolean[] {
  return finishesIn(draft).map(({ winner }) => winner);
}

/** The draft after a tap on a seat's crown, which also changes its teammates'. */
export function withWinnerToggled(draft: ResultDraft, seat: Seat): ResultDraft {
  const [winners, sides] = [winnersIn(draft), sidesOf(rankedOf(draft))];
  return withPickKept({
    ...draft,
    rows: draft.rows.map((row, at) => ({ ...row, winner: winners[at] !== (sides[at] === sides[seat]) })),
  });
}

/** The draft with its winners chosen by hand, in view of the scores as they stand. */
export function withPickKept(draft: ResultDraft): ResultDraft {
  const kept = {
    ...draft,
    decided: true,
    rows: draft.rows.map((row) => ({ ...row, id: row.id ?? randomId().slice(0, 8) })),
  };
  return { ...kept, picked: rankedOf(kept) };
}

/** Whether a change since the winners were chosen by hand has put someone else ahead of one of them. */
export function isPickContradicted(draft: ResultDraft): boolean {
  return draft.decided && draft.picked !== undefined && contradictsPick(draft.picked, rankedOf(draft));
}

/** Whether every row is still in the seat that it had. */
function hasSameSeats({ rows }: ResultDraft, before: ResultRecord): boolean {
  return rows.length === before.seats.length && rows.every(({ origin }, seat) => origin === seat);
}

/** `base` gives all that a draft does not hold. Its places are kept unless a score or a winner has changed. */
export function withDraft(base: ResultRecord, draft: ResultDraft): ResultRecord {
  const { starter, forfeit, ...rest } = base;
  const finishes = finishesIn(draft);
  const keepsNumbers = base.seats.length === 0 || hasSameSeats(draft, base);
  const untouched =
    hasSameSeats(draft, base) &&
    draft.lowestWins === base.lowestWins &&
    base.seats.every(
      ({ score, winner }, seat) => score === draft.rows[seat]?.score && winner === finishes[seat]?.winner,
    );
  const moved = (seats: readonly Seat[]): Seat[] =>
    draft.rows.flatMap(({ origin }, seat) => (origin !== undefined && seats.includes(origin) ? [seat] : []));
  const [newStarter] = moved(starter === undefined ? [] : [starter]);
  return {
    ...rest,
    lowestWins: draft.lowestWins,
    ...(base.kind === 'none' && finishes.some(({ winner }) => winner) && { kind: draft.kind }),
    seats: draft.rows.map(({ origin: _, id, ...row }, seat) => ({
      ...row,
      ...(!untouched && finishes[seat]),
      ...((!keepsNumbers || base.seats[seat]?.id) && { id: id ?? randomId().slice(0, 8) }),
    })),
    ...(newStarter !== undefined && { starter: newStarter }),
    ...(forfeit &&
      moved(forfeit.from).length > 0 && { forfeit: { ...forfeit, from: moved(forfeit.from), to: moved(forfeit.to) } }),
  };
}
