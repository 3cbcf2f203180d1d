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
