import type { Dealer, DealerState, Viewer } from '../engine/dealer';
import type { Seat } from '../engine/table';
import type { Offer } from '../game-kit/match-props';

export interface Phone {
  /** The people who play on it. */
  readonly seats: readonly Seat[];
  /** The seat whose own phone it is, which needs no cover. */
  readonly owner: Seat | null;
  /** Who last tapped a cover, until their turn ends. */
  readonly holder: Seat | null;
}

export interface Showing {
  readonly viewer: Viewer;
  /** Who should take the phone. */
  readonly coveredFor: Seat | null;
}

/** Who last uncovered their cards on a phone, and whether they were the only person playing by then. */
export interface Uncovering {
  readonly seat: Seat;
  readonly alone: boolean;
}

/**
 * Whose own phone it is known to be. When others stop playing on it, one of them may still hold it, so whoever is left
 * owns it only once they have uncovered their cards. `ownSeat` is the seat that a room's host has named as theirs.
 */
export function ownerOf(people: readonly Seat[], ownSeat: Seat | null, last: Uncovering | null): Seat | null {
  if (ownSeat !== null && people.includes(ownSeat)) return last === null || last.seat === ownSeat ? ownSeat : null;
  return last?.alone && people.length === 1 && people[0] === last.seat ? last.seat : null;
}

/** Whose secrets a phone may show now. It is passed only when someone has a secret to see. */
export function showing(dealer: Dealer, deal: DealerState, { seats, owner, holder }: Phone): Showing {
  const wanting = dealer.waitingFor(deal).filter((seat) => seats.includes(seat) && dealer.isPrivate(deal, seat));
  if (holder !== null && wanting.includes(holder)) return { viewer: holder, coveredFor: null };
  // A phone that others borrow is covered for its owner too, or it would show their cards as it came back.
  if (owner !== null && seats.length === 1 && seats[0] === owner) return { viewer: owner, coveredFor: null };
  return { viewer: 'table', coveredFor: wanting[0] ?? null };
}

/** The moves that a phone offers: its viewer's, and those of its other seats that need no privacy. */
export function offersOn(dealer: Dealer, deal: DealerState, seats: readonly Seat[], viewer: Viewer): Offer[] {
  return dealer
    .waitingFor(deal)
    .filter((seat) => seats.includes(seat) && (seat === viewer || !dealer.isPrivate(deal, seat)))
    .map((seat) => ({ seat, moves: dealer.moves(deal, seat) }));
}
