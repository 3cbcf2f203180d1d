import type { Seat } from '../../../engine/table';
import { advance } from './advance';
import { type CardId, cardValue, placeOf, publicValue } from './cards';
import type { AnyMove, Seen } from './moves';
import { actionOf } from './setup';
import { type ScreamDealerState, stageOf } from './stages';

type Subject = readonly [about: Seen['about'], cards: readonly CardId[]];

function subjectOf(deal: ScreamDealerState, move: AnyMove): Subject {
  const { cards, newCard, setup } = deal.hidden;
  const stage = stageOf(deal);
  if (move.type === 'take') return [undefined, cards.discards.slice(0, 1)];
  if (move.type === 'pick' || move.type === 'unpick') return [undefined, []];
  if (newCard && move.type === 'discard') return [undefined, [newCard.card]];
  if (newCard && move.type === 'act')
    return [actionOf(setup, cardValue(cards, newCard.card)) ?? undefined, [newCard.card]];
  switch (stage.kind) {
    case 'choose':
      return [stage.purpose, stage.picked];
    case 'challenge':
    case 'carry-out':
      return [stage.claim.about, stage.claim.cards];
    case 'place':
      return [stage.about, [stage.card]];
    case 'lapse':
      return [stage.action, []];
    case 'showdown':
      return [stage.kind, []];
    default:
      return [undefined, []];
  }
}

/** A move as an onlooker saw it, with all that a screen needs to describe it. */
export function asSeen(deal: ScreamDealerState, seat: Seat, move: AnyMove): Seen {
  const [about, subject] = subjectOf(deal, move);
  const before = deal.hidden.cards;
  const after = subject.length > 0 ? advance(deal, seat, move).cards : before;
  const cards = subject.map((card) => ({
    place: placeOf(before, card),
    value: publicValue(after, card) ?? publicValue(before, card),
  }));
  return { seat, deed: move, ...(about && { about }), cards };
}

/** Picking cards, rearranging them and answering a claim are left out of the list of recent moves. */
export function isListedAsRecent({ deed }: Seen): boolean {
  return !['pick', 'unpick', 'trade', 'ready', 'pass', 'challenge'].includes(deed.type);
}
