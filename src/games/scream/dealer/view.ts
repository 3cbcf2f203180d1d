import type { Viewer } from '../../../engine/dealer';
import type { Seat } from '../../../engine/table';
import { seatsInRound } from '../rules/state';
import { type CardId, campsiteOf, cardValue, hasSeen } from './cards';
import type { Seen } from './moves';
import type { Setup } from './setup';
import { type ScreamDealerState, type Stage, stageOf } from './stages';
import { REACHABLE_PILE_CARDS } from './targets';

export interface CardView {
  readonly id: CardId;
  readonly value: number | null;
  /** The viewer is looking at a `peeked` card, and saw a `noted` one earlier. Both lie face down. */
  readonly side: 'up' | 'down' | 'peeked' | 'noted';
}

export interface PileView {
  readonly count: number;
  readonly top: readonly CardView[];
}

export interface View {
  readonly setup: Setup;
  readonly stage: Stage;
  readonly deck: PileView;
  readonly discards: PileView;
  readonly campsites: readonly { readonly seat: Seat; readonly cards: readonly CardView[] }[];
  readonly held: readonly { readonly seat: Seat; readonly card: CardView }[];
  readonly pinned: CardId | null;
  readonly recent: readonly Seen[];
}

export function cardsIn({ campsites, deck, discards, held }: View): CardView[] {
  return [...campsites.flatMap(({ cards }) => cards), ...deck.top, ...discards.top, ...held.map(({ card }) => card)];
}

/** The face-down cards that this seat is entitled to look at right now. */
function lookingAt(deal: ScreamDealerState, seat: Seat): readonly CardId[] {
  const { cards } = deal.hidden;
  const stage = stageOf(deal);
  if (stage.kind === 'arrange') return stage.waiting.includes(seat) ? campsiteOf(cards, seat) : [];
  if (stage.kind === 'look' && stage.seat === seat) return stage.cards;
  if (stage.kind === 'choose' && stage.purpose === 'scout' && stage.seat === seat) return cards.deck.slice(0, 1);
  // A card lifted from one's own campsite to be given away is not looked at again.
  if (stage.kind === 'place' && (stage.about === 'odd' || stage.about === 'gift')) return [];
  const taken = deal.hidden.newCard?.fromDeck === false ? deal.hidden.newCard.card : null;
  return cards.held.flatMap((held) => (held.seat === seat && held.card !== taken ? held.card : []));
}

export function isPrivate(deal: ScreamDealerState, seat: Seat): boolean {
  const { setup, newCard } = deal.hidden;
  const stage = stageOf(deal);
  const showsSeenCards = setup.memory === 'shown';
  switch (stage.kind) {
    case 'arrange':
      return stage.waiting.includes(seat);
    case 'turn':
      return showsSeenCards && stage.seat === seat;
    case 'choose': {
      const drawn = stage.purpose === 'exchange' && newCard?.fromDeck === true;
      return stage.seat === seat && (showsSeenCards || drawn || ['peek', 'look', 'scout'].includes(stage.purpose));
    }
    case 'look':
      return stage.seat === seat;
    case 'place':
      return stage.seat === seat && stage.about === 'penalty';
    default:
      return false;
  }
}

/** Whether this seat is looking at a card, or has seen one that the app shows for it. */
export function hasSecret(deal: ScreamDealerState, seat: Seat): boolean {
  return cardsIn(viewOf(deal, seat)).some(({ side }) => side === 'peeked' || side === 'noted');
}

export function viewOf(deal: ScreamDealerState, viewer: Viewer): View {
  const { cards, setup } = deal.hidden;
  return viewWithNotes(
    deal,
    viewer,
    (id) => viewer !== 'table' && setup.memory === 'shown' && hasSeen(cards, viewer, id),
  );
}

/** A view in which the `noted` face-down cards show their values. */
export function viewWithNotes(deal: ScreamDealerState, viewer: Viewer, isNoted: (card: CardId) => boolean): View {
  const { cards, setup, pinned, recent } = deal.hidden;
  const looking = viewer === 'table' ? [] : lookingAt(deal, viewer);
  const sideOf = (id: CardId): CardView['side'] => {
    if (cards.faceUp[id]) return 'up';
    if (looking.includes(id)) return 'peeked';
    return isNoted(id) ? 'noted' : 'down';
  };
  const card = (id: CardId): CardView => {
    const side = sideOf(id);
    return { id, side, value: side === 'down' ? null : cardValue(cards, id) };
  };
  const pile = (ids: readonly CardId[]): PileView => ({
    count: ids.length,
    top: ids.slice(0, REACHABLE_PILE_CARDS).map(card),
  });
  return {
    setup,
    stage: stageOf(deal),
    deck: pile(cards.deck),
    discards: pile(cards.discards),
    campsites: seatsInRound(deal.state).map((seat) => ({ seat, cards: campsiteOf(cards, seat).map(card) })),
    held: cards.held.map((held) => ({ seat: held.seat, card: card(held.card) })),
    pinned,
    recent,
  };
}
