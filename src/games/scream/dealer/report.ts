import type { Seat } from '../../../engine/table';
import { type CardId, faceOf, placeOf, publicValue } from './cards';
import type { Deed, Seen } from './deeds';
import { advance } from './flow';
import { actionOf } from './setup';
import { type ScreamDeal, stepOf } from './steps';

type Subject = readonly [about: Seen['about'], cards: readonly CardId[]];

function subjectOf(deal: ScreamDeal, deed: Deed): Subject {
  const { cards, fresh, setup } = deal.hidden;
  const step = stepOf(deal);
  if (deed.type === 'take') return [undefined, cards.discards.slice(0, 1)];
  if (deed.type === 'pick' || deed.type === 'unpick') return [undefined, []];
  if (fresh && deed.type === 'discard') return [undefined, [fresh.card]];
  if (fresh && deed.type === 'act') return [actionOf(setup, faceOf(cards, fresh.card)) ?? undefined, [fresh.card]];
  switch (step.kind) {
    case 'choose':
      return [step.purpose, step.picked];
    case 'challenge':
    case 'carry-out':
      return [step.claim.about, step.claim.cards];
    case 'place':
      return [step.about, [step.card]];
    case 'lapse':
      return [step.action, []];
    default:
      return [undefined, []];
  }
}

/** A deed as an onlooker saw it, with all that the log needs to tell it. */
export function report(deal: ScreamDeal, seat: Seat, deed: Deed): Seen {
  const [about, subject] = subjectOf(deal, deed);
  const before = deal.hidden.cards;
  const after = subject.length > 0 ? advance(deal, seat, deed).cards : before;
  const cards = subject.map((card) => ({
    place: placeOf(before, card),
    value: publicValue(after, card) ?? publicValue(before, card),
  }));
  return { seat, deed, ...(about && { about }), cards };
}

/** Pointing, arranging and waving a claim through are too small to tell. */
export function isWorthTelling({ deed }: Seen): boolean {
  return !['pick', 'unpick', 'trade', 'ready', 'pass', 'challenge'].includes(deed.type);
}
