import { placesOf } from '../../engine/places';
import type { Seat } from '../../engine/table';
import type { ResultRecord } from '../../records/schemas';

type ResultSeat = ResultRecord['seats'][number];

/** A result being typed in. */
export interface Draft {
  readonly title: string;
  readonly lowestWins: boolean;
  readonly night: string;
  /** `origin` is the seat that the row had in the result being corrected. */
  readonly rows: readonly (ResultSeat & { readonly origin?: Seat })[];
  /** Whether the winners were chosen by hand. Until then they follow the scores. */
  readonly decided: boolean;
}

export function draftOf({ title, lowestWins, night, seats }: ResultRecord): Draft {
  const draft = { title, lowestWins, night, rows: seats.map((seat, origin) => ({ ...seat, origin })), decided: false };
  return { ...draft, decided: winnersIn(draft).some((winner, seat) => winner !== seats[seat]?.winner) };
}

function scoreOrder({ rows, lowestWins }: Draft): number[] {
  return rows.map(({ score }) => (score === null ? Number.POSITIVE_INFINITY : lowestWins ? score : -score));
}

export function winnersIn(draft: Draft): boolean[] {
  const order = scoreOrder(draft);
  const best = Math.min(...order);
  return draft.rows.map(({ winner, score }, seat) => (draft.decided ? winner : score !== null && order[seat] === best));
}

/** Whether the rows still stand in the seats that they had. */
export function hasSameSeats({ rows }: Draft, before: ResultRecord): boolean {
  return rows.length === before.seats.length && rows.every(({ origin }, seat) => origin === seat);
}

/** `base` gives all that a draft does not hold. Its places stand unless a score or a winner has changed. */
export function withDraft(base: ResultRecord, draft: Draft): ResultRecord {
  const { starter, forfeit, ...rest } = base;
  const winners = winnersIn(draft);
  const order = scoreOrder(draft);
  const places = placesOf(winners.map((winner, seat) => (winner ? [0] : [1, order[seat] ?? 0])));
  const scored = draft.rows.every(({ score }, seat) => score !== null || winners[seat]);
  const untouched =
    hasSameSeats(draft, base) &&
    draft.lowestWins === base.lowestWins &&
    base.seats.every(({ score, winner }, seat) => score === draft.rows[seat]?.score && winner === winners[seat]);
  const moved = (seats: readonly Seat[]): Seat[] =>
    draft.rows.flatMap(({ origin }, seat) => (origin !== undefined && seats.includes(origin) ? [seat] : []));
  const [newStarter] = moved(starter === undefined ? [] : [starter]);
  return {
    ...rest,
    lowestWins: draft.lowestWins,
    seats: draft.rows.map(({ origin: _, ...row }, seat) => ({
      ...row,
      winner: winners[seat] ?? false,
      place: untouched ? row.place : scored || winners[seat] ? (places[seat] ?? null) : null,
    })),
    ...(newStarter !== undefined && { starter: newStarter }),
    ...(forfeit &&
      moved(forfeit.from).length > 0 && { forfeit: { ...forfeit, from: moved(forfeit.from), to: moved(forfeit.to) } }),
  };
}
