import type { DeckMatch, Playable } from '../../game-kit/match-props';
import type { Guest } from '../../net/guest/guest';
import type { GuestAction } from '../../net/protocol/messages';
import type { View } from '../../net/protocol/view';
import { seatingFrom } from './view-wording';

/** What this guest has tapped in this match, and the host has not answered yet. */
export function unanswered(guest: Guest, view: View): GuestAction[] {
  return guest.session.value.outbox.filter(({ match }) => match === view.match).map(({ action }) => action);
}

/** The props that a game's screens get on the table phone, made from what the host sent. */
export function playableOf(guest: Guest, view: View): Playable & Pick<DeckMatch, 'lastStep'> {
  const { lineup, state, lastStep, seat } = view;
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
    waitingVote: unanswered(guest, view).find((action) => action.kind === 'vote')?.vote,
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
