import { sum } from '../../../../engine/lists';
import { CARD_VALUES } from '../../rules/cards';
import { type Action, actionOf } from '../setup';
import type { Claim } from '../steps';
import { chanceOf, type Guess, type Picture, type Rival } from './picture';
import type { Temperament } from './temperament';

export interface Mind extends Picture, Temperament {
  /** The burden of its campsite as it stands. */
  readonly load: number;
  /** Each action is thought through once a decision, though a 7 asks about all of them. */
  readonly thought: Map<Action, Plan[]>;
}

/** Cards to point at, and how many points that is expected to be worth. */
export interface Plan {
  readonly cards: readonly Guess[];
  readonly gain: number;
  readonly named?: number;
}

const WORTH_OF_SEEING = { own: 1.2, rival: 0.3 };

export function best<T extends { readonly gain: number }>(plans: readonly T[]): T | undefined {
  return plans.reduce<T | undefined>((top, plan) => (top && top.gain >= plan.gain ? top : plan), undefined);
}

export function bestGain(plans: readonly Plan[]): number {
  return best(plans)?.gain ?? 0;
}

/** The gain from giving up some of its cards and getting others. */
export function relief(mind: Mind, gone: readonly Guess[], got: readonly Guess[] = []): number {
  return mind.load - mind.burden(mind.own.filter((card) => !gone.includes(card)).concat(got));
}

export function shedPlans(mind: Mind): Plan[] {
  return mind.own.map((card) => ({ cards: [card], gain: relief(mind, [card]) }));
}

/** The gain from adding a card to the campsite where it hurts most. */
function harm(mind: Mind, card: Guess): number {
  return Math.max(0, ...mind.rivals.map(mind.spite)) * mind.burden([card]);
}

/** Weighs a claim by how it may end: waved through, challenged and true, or challenged and false. */
function claimed(mind: Mind, about: Claim['about'], plan: Plan, penalty: Guess = mind.stranger): Plan {
  const { cards, gain, named = null } = plan;
  const truth = chanceOf(mind, { about, named }, cards);
  const risk = mind.risk(about, cards);
  const full = about === 'exchange' || mind.memory.stakes === 'full';
  const rivalsCard = full ? mind.burden([mind.stranger]) / Math.max(1, mind.rivals.length) : 0;
  const shed = (most: number, card: Guess): number =>
    cards.includes(card) ? most : Math.max(most, mind.burden([card]));
  const reward = full && truth > 0 ? mind.own.reduce(shed, 0) + rivalsCard : 0;
  const caught = -mind.burden([penalty]) - rivalsCard;
  // Few people challenge a claim that turns out true, so the reward is counted at half.
  return {
    cards,
    named: plan.named,
    gain: (1 - risk) * gain + risk * (truth * (gain + reward / 2) + (1 - truth) * caught),
  };
}

/** Single cards, sets of equal cards, and those sets padded out with high face-down cards as a bluff. */
export function exchangePlans(mind: Mind, fresh: Guess): Plan[] {
  const { own } = mind;
  const hidden = own.filter(({ faceUp }) => !faceUp).toSorted((one, other) => other.value - one.value);
  const values = new Set(own.filter(({ known }) => known).map(({ value }) => value));
  const sets = [...values].map((value) => own.filter((card) => card.known && card.value === value));
  const padded = sets.flatMap((set) => {
    const padding = hidden.filter((card) => !set.includes(card));
    return padding.map((_, index) => [...set, ...padding.slice(0, index + 1)]);
  });
  return [...own.map((card) => [card]), ...sets.filter((set) => set.length > 1), ...padded].map((cards) => {
    const plan = { cards, gain: relief(mind, cards, [fresh]) };
    const safe = cards.length === 1 || cards.every(({ faceUp }) => faceUp);
    return safe ? plan : claimed(mind, 'exchange', plan, fresh);
  });
}

function lookPlans(mind: Mind, most: number): Plan[] {
  const unseen = (cards: readonly Guess[]): Guess[] => cards.filter(({ known }) => !known);
  const leaders = mind.rivals.toSorted((one, other) => one.cards.length - other.cards.length);
  const cards = [...unseen(mind.own), ...leaders.flatMap((rival) => unseen(rival.cards))].slice(0, most);
  const worth = cards.map((card) => (mind.own.includes(card) ? WORTH_OF_SEEING.own : WORTH_OF_SEEING.rival));
  return [{ cards, gain: mind.memory.screamer === null ? sum(worth) : 0 }];
}

function swapPlans(mind: Mind): Plan[] {
  const lowest = (rival: Rival): Guess[] => rival.cards.toSorted((one, other) => one.value - other.value).slice(0, 3);
  return mind.rivals.flatMap((rival) =>
    lowest(rival).flatMap((theirs) =>
      mind.own.map((own) => ({
        cards: [own, theirs],
        gain: relief(mind, [own], [theirs]) + mind.spite(rival) * (own.value - theirs.value),
      })),
    ),
  );
}

/** With the top of the deck seen: keep it, plant it on a rival, or leave it. */
export function scoutPlans(mind: Mind, top: Guess): Plan[] {
  return [
    { cards: [], gain: 0 },
    ...mind.own.map((card) => ({ cards: [card], gain: relief(mind, [card], [top]) })),
    ...mind.rivals.flatMap((rival) =>
      rival.cards.map((card) => ({ cards: [card], gain: mind.spite(rival) * (top.value - card.value) })),
    ),
  ];
}

function namePlans(mind: Mind, hidden: readonly Guess[]): Plan[] {
  return CARD_VALUES.flatMap((named) => {
    const action = actionOf(mind.view.setup, named);
    const plans = action && action !== 'name' ? actionPlans(mind, action) : [];
    return hidden.flatMap((pinned) => {
      const plan = best(plans.filter(({ cards }) => !cards.includes(pinned)));
      return plan ? claimed(mind, 'name', { cards: [pinned], gain: plan.gain, named }) : [];
    });
  });
}

/** The gain expected of a card not yet seen, given the gain of each value. */
export function onAverage(mind: Mind, gainOf: (card: Guess) => number): number {
  const gains = mind.odds.map(
    (chance, index) => chance && chance * gainOf({ ...mind.stranger, known: true, value: index + 1 }),
  );
  return sum(gains);
}

export function actionPlans(mind: Mind, action: Action): Plan[] {
  const plans = mind.thought.get(action) ?? thinkThrough(mind, action);
  mind.thought.set(action, plans);
  return plans;
}

function thinkThrough(mind: Mind, action: Action): Plan[] {
  const hidden = mind.own.filter(({ faceUp }) => !faceUp);
  switch (action) {
    case 'peek':
      return lookPlans(mind, 1);
    case 'look':
      return lookPlans(mind, 2);
    case 'name':
      return namePlans(mind, hidden);
    case 'high':
      return hidden.map((card) => claimed(mind, action, { cards: [card], gain: relief(mind, [card]) }));
    case 'odd':
      return hidden.map((card) =>
        claimed(mind, action, { cards: [card], gain: relief(mind, [card]) + harm(mind, card) }),
      );
    case 'pair':
      return hidden
        .flatMap((one, index) => hidden.slice(index + 1).map((other) => [one, other]))
        .map((cards) => claimed(mind, action, { cards, gain: relief(mind, cards) }));
    case 'swap':
      return swapPlans(mind);
    case 'scout':
      return [{ cards: [], gain: onAverage(mind, (top) => bestGain(scoutPlans(mind, top))) }];
    case 'gift':
      return [{ cards: [], gain: harm(mind, mind.stranger) }];
  }
}

export function actionGain(mind: Mind, value: number): number {
  const action = actionOf(mind.view.setup, value);
  return action ? bestGain(actionPlans(mind, action)) : 0;
}
