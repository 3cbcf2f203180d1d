import type { Viewer } from '../../../engine/dealer';
import type { Seat } from '../../../engine/table';
import { campers } from '../rules/state';
import { type CardId, campsiteOf, faceOf, hasSeen } from './cards';
import type { Seen } from './deeds';
import type { Setup } from './setup';
import { type ScreamDeal, type Step, stepOf } from './steps';
import { REACH_INTO_PILES } from './targets';

export interface CardView {
  readonly id: CardId;
  readonly value: number | null;
  /** `peeked` is being looked at in secret; `noted` is shown from the viewer's memory. Both lie face down. */
  readonly side: 'up' | 'down' | 'peeked' | 'noted';
}

export interface PileView {
  readonly count: number;
  readonly top: readonly CardView[];
}

export interface View {
  readonly setup: Setup;
  readonly step: Step;
  readonly deck: PileView;
  readonly discards: PileView;
  readonly campsites: readonly { readonly seat: Seat; readonly cards: readonly CardView[] }[];
  readonly held: readonly { readonly seat: Seat; readonly card: CardView }[];
  readonly pinned: CardId | null;
  readonly recent: readonly Seen[];
}

/** The face-down cards that this seat is entitled to look at right now. */
function lookingAt(deal: ScreamDeal, seat: Seat): readonly CardId[] {
  const { cards } = deal.hidden;
  const step = stepOf(deal);
  if (step.kind === 'arrange') return step.waiting.includes(seat) ? campsiteOf(cards, seat) : [];
  if (step.kind === 'look' && step.seat === seat) return step.cards;
  if (step.kind === 'choose' && step.purpose === 'scout' && step.seat === seat) return cards.deck.slice(0, 1);
  // A card lifted from one's own campsite to be given away is not looked at again.
  if (step.kind === 'place' && (step.about === 'odd' || step.about === 'gift')) return [];
  const taken = deal.hidden.fresh?.fromDeck === false ? deal.hidden.fresh.card : null;
  return cards.held.flatMap((held) => (held.seat === seat && held.card !== taken ? held.card : []));
}

export function isPrivate(deal: ScreamDeal, seat: Seat): boolean {
  const { setup, fresh } = deal.hidden;
  const step = stepOf(deal);
  const notes = setup.memory === 'shown';
  switch (step.kind) {
    case 'arrange':
      return step.waiting.includes(seat);
    case 'turn':
      return notes && step.seat === seat;
    case 'choose': {
      const drawn = step.purpose === 'exchange' && fresh?.fromDeck === true;
      return step.seat === seat && (notes || drawn || ['peek', 'look', 'scout'].includes(step.purpose));
    }
    case 'look':
      return step.seat === seat;
    case 'place':
      return step.seat === seat && step.about === 'penalty';
    default:
      return false;
  }
}

export function viewOf(deal: ScreamDeal, viewer: Viewer): View {
  const { cards, setup, pinned, recent } = deal.hidden;
  const looking = viewer === 'table' ? [] : lookingAt(deal, viewer);
  const sideOf = (id: CardId): CardView['side'] => {
    if (cards.faceUp[id]) return 'up';
    if (looking.includes(id)) return 'peeked';
    return viewer !== 'table' && setup.memory === 'shown' && hasSeen(cards, viewer, id) ? 'noted' : 'down';
  };
  const card = (id: CardId): CardView => {
    const side = sideOf(id);
    return { id, side, value: side === 'down' ? null : faceOf(cards, id) };
  };
  const pile = (ids: readonly CardId[]): PileView => ({
    count: ids.length,
    top: ids.slice(0, REACH_INTO_PILES).map(card),
  });
  return {
    setup,
    step: stepOf(deal),
    deck: pile(cards.deck),
    discards: pile(cards.discards),
    campsites: campers(deal.state).map((seat) => ({ seat, cards: campsiteOf(cards, seat).map(card) })),
    held: cards.held.map((held) => ({ seat: held.seat, card: card(held.card) })),
    pinned,
    recent,
  };
}
