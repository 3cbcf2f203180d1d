import type { DeckMatch, Playable } from '../../game-kit/match-props';
import type { Guest } from '../../net/guest/guest';
import type { View } from '../../net/protocol/view';
import { seatingFrom } from './view-wording';

/** The props that a game's screens get on the table phone, made from what the host sent. */
export function playableOf(
  guest: Guest,
  { lineup, state, lastStep, seat }: View,
): Playable & Pick<DeckMatch, 'lastStep'> {
  return {
    ...seatingFrom(lineup),
    state,
    lastStep,
    now: () => guest.clock.now(),
    atTable: false,
    localSeats: seat === 'watcher' ? [] : [seat],
    call: (seat, id) => guest.act({ kind: 'call', seat, id }),
    vote: (seat, vote) => guest.act({ kind: 'vote', seat, vote }),
    tap: () => false,
    reveal: () => false,
  };
}

export function deckMatchOf(guest: Guest, view: View, deck: NonNullable<View['deck']>): DeckMatch {
  const { seat } = view;
  return {
    ...playableOf(guest, view),
    viewer: seat === 'watcher' ? 'table' : seat,
    view: deck.view,
    waitingFor: deck.waitingFor,
    offers: seat === 'watcher' || deck.moves.length === 0 ? [] : [{ seat: seat, moves: deck.moves }],
    move: (...moves) => guest.act({ kind: 'move', moves: [...moves] }),
  };
}
