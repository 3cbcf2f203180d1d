import { randomId } from '../../engine/random';
import type { Seat } from '../../engine/table';
import { contradictsPick, type Finish, type Ranked, rank } from '../../records/ranking';
import type { ResultRecord } from '../../records/schemas';

type ResultSeat = ResultRecord['seats'][number];

/** A result being typed in. */
export interface Draft {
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

export function draftOf(result: ResultRecord): Draft {
  const { title, lowestWins, kind, night, seats } = result;
  const rows = seats.map((seat, origin) => ({ ...seat, id: seat.id ?? String(origin), origin }));
  const draft = { title, lowestWins, kind, night, rows, decided: false };
  const decided = winnersIn(draft).some((winner, seat) => winner !== seats[seat]?.winner);
  return decided ? { ...draft, decided, picked: rankedOf(draft) } : draft;
}

/** Places are left out, as they belong to the scores that are being changed. */
function rankedOf({ rows, lowestWins, kind }: Draft): Ranked {
  return { seats: rows.map(({ place: _, ...row }) => row), lowestWins, kind };
}

function finishesIn(draft: Draft): Finish[] {
  return rank(rankedOf(draft), draft.decided ? 'picked' : 'by-score');
}

export function winnersIn(draft: Draft): boolean[] {
  return finishesIn(draft).map(({ winner }) => winner);
}

/** The draft after a tap on a seat's crown. */
export function withWinnerToggled(draft: Draft, seat: Seat): Draft {
  const winners = winnersIn(draft);
  return withPickKept({
    ...draft,
    rows: draft.rows.map((row, at) => ({ ...row, winner: winners[at] !== (at === seat) })),
  });
}

/** The draft with its winners chosen by hand, in view of the scores as they stand. */
export function withPickKept(draft: Draft): Draft {
  const kept = {
    ...draft,
    decided: true,
    rows: draft.rows.map((row) => ({ ...row, id: row.id ?? randomId().slice(0, 8) })),
  };
  return { ...kept, picked: rankedOf(kept) };
}

/** Whether a change since the winners were chosen by hand has put someone else ahead of one of them. */
export function isPickContradicted(draft: Draft): boolean {
  return draft.decided && draft.picked !== undefined && contradictsPick(draft.picked, rankedOf(draft));
}

/** Whether the rows still stand in the seats that they had. */
function hasSameSeats({ rows }: Draft, before: ResultRecord): boolean {
  return rows.length === before.seats.length && rows.every(({ origin }, seat) => origin === seat);
}

/** `base` gives all that a draft does not hold. Its places stand unless a score or a winner has changed. */
export function withDraft(base: ResultRecord, draft: Draft): ResultRecord {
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
