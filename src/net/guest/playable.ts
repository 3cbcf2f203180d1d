import { type DeckMatch, type Playable, seatingOf } from '../../game-kit/match-props';
import type { View } from '../protocol/messages';
import type { Guest } from './guest';

/** The props that a game's screens get on the table phone, made from what the host sent. */
export function playableOf(
  guest: Guest,
  { people, state, lastStep, place }: View,
): Playable & Pick<DeckMatch, 'lastStep'> {
  return {
    ...seatingOf(people),
    state,
    lastStep,
    now: () => guest.clock.now(),
    atTable: false,
    localSeats: place === 'watcher' ? [] : [place],
    call: (seat, id) => guest.act({ kind: 'call', seat, id }),
    vote: (seat, vote) => guest.act({ kind: 'vote', seat, vote }),
    tap: () => false,
    reveal: () => false,
  };
}

export function deckMatchOf(guest: Guest, view: View, deck: NonNullable<View['deck']>): DeckMatch {
  const { place } = view;
  return {
    ...playableOf(guest, view),
    viewer: place === 'watcher' ? 'table' : place,
    view: deck.view,
    waitingFor: deck.waitingFor,
    offers: place === 'watcher' || deck.moves.length === 0 ? [] : [{ seat: place, moves: deck.moves }],
    move: (...moves) => guest.act({ kind: 'move', moves: [...moves] }),
  };
}
