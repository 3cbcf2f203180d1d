import { range } from './lists';
import type { Seat, Table } from './table';

/** What orders a seat: lower is better, and later numbers break ties in earlier ones. */
export type RankKey = readonly number[];

function isAhead(one: RankKey, other: RankKey): boolean {
  for (let index = 0; index < one.length; index += 1) {
    const [mine, theirs] = [one[index] ?? 0, other[index] ?? 0];
    if (mine !== theirs) return mine < theirs;
  }
  return false;
}

/** Equal keys share a place: 1, 1, 3. */
export function placesOf(rankKeys: readonly RankKey[]): number[] {
  return rankKeys.map((own) => rankKeys.reduce((place, other) => place + Number(isAhead(other, own)), 1));
}

/** Places by seat, with leavers behind all who stayed. */
export function placesAt(table: Table, rankKey: (seat: Seat) => RankKey): number[] {
  return placesOf(range(table.order.length).map((seat) => [table.left.includes(seat) ? 1 : 0, ...rankKey(seat)]));
}

export function winnersOf(places: readonly number[]): Seat[] {
  return range(places.length).filter((seat) => places[seat] === 1);
}
