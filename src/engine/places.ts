import { range } from './lists';
import type { Seat, Table } from './table';

/** What orders a seat: lower is better, and later numbers break ties in earlier ones. */
export type Standing = readonly number[];

function isAhead(one: Standing, other: Standing): boolean {
  for (const [index, mine] of one.entries()) {
    const theirs = other[index] ?? 0;
    if (mine !== theirs) return mine < theirs;
  }
  return false;
}

/** Equal standings share a place: 1, 1, 3. */
export function placesOf(standings: readonly Standing[]): number[] {
  return standings.map((own) => 1 + standings.filter((other) => isAhead(other, own)).length);
}

/** Places by seat, with leavers behind all who stayed. */
export function placesAt(table: Table, standing: (seat: Seat) => Standing): number[] {
  return placesOf(range(table.order.length).map((seat) => [table.left.includes(seat) ? 1 : 0, ...standing(seat)]));
}

export function winnersOf(places: readonly number[]): Seat[] {
  return range(places.length).filter((seat) => places[seat] === 1);
}
