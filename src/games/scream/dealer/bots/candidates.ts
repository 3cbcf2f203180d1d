import { sum } from '../../../../engine/lists';
import { CARD_VALUES } from '../../rules/cards';
import { type Action, actionOf } from '../setup';
import type { Claim } from '../stages';
import { type CardEstimate, chanceClaimIsTrue, type Rival, type TableEstimate } from './estimate';
import type { Strategy } from './strategy';

export interface Bot extends TableEstimate, Strategy {
  /** The cost of its campsite before it moves. */
  readonly currentCost: number;
  /** A cache for one decision, in which weighing a 7 asks for every other action again. */
  readonly candidatesByAction: Map<Action, Candidate[]>;
}

/** Cards that the bot could pick, and the points that it expects to gain by picking them. */
export interface Candidate {
  readonly cards: readonly CardEstimate[];
  readonly gain: number;
  readonly named?: number;
  /** For a claim: the chances that it is true, and that it is challenged. */
  readonly risk?: { readonly truth: number; readonly challenged: number };
}

const GAIN_FROM_SEEING = { own: 1.2, other: 0.3 };

export function best<T extends { readonly gain: number }>(candidates: readonly T[]): T | undefined {
  return candidates.reduce<T | undefined>(
    (top, candidate) => (top && top.gain >= candidate.gain ? top : candidate),
    undefined,
  );
}

export function bestGain(candidates: readonly { readonly gain: number }[]): number {
  return best(candidates)?.gain ?? 0;
}

/** The gain from giving up some of its cards and getting others. */
export function costSaved(bot: Bot, gone: readonly CardEstimate[], got: readonly CardEstimate[] = []): number {
  return bot.currentCost - bot.cost(bot.own.filter((card) => !gone.includes(card)).concat(got));
}

export function shedCandidates(bot: Bot): Candidate[] {
  return bot.own.map((card) => ({ cards: [card], gain: costSaved(bot, [card]) }));
}

/** The gain from putting one card in the place of another, in whichever campsite that lies. */
export function replacementGain(bot: Bot, gone: CardEstimate, got: CardEstimate): number {
  const rival = bot.rivals.find(({ cards }) => cards.includes(gone));
  return rival ? bot.attackWeight(rival) * (got.value - gone.value) : costSaved(bot, [gone], [got]);
}

/** The gain from adding a card to the campsite where it hurts most. */
function attackGain(bot: Bot, card: CardEstimate): number {
  return Math.max(0, ...bot.rivals.map(bot.attackWeight)) * bot.cost([card]);
}

/** Weighs a claim by how it may end: unchallenged, challenged and true, or challenged and false. */
export function withChallengeRisk(
  bot: Bot,
  about: Claim['about'],
  candidate: Candidate,
  penalty: CardEstimate = bot.unseenCard,
): Candidate {
  const { cards, gain, named = null } = candidate;
  const chance = chanceClaimIsTrue(bot, { about, named }, cards);
  const truth = bot.trust?.(chance) ?? chance;
  const challengeChance = bot.challengeChance(about, cards, truth);
  const full = about === 'exchange' || bot.memory.stakes === 'full';
  const rivalsCard = full ? bot.cost([bot.unseenCard]) / Math.max(1, bot.rivals.length) : 0;
  const shed = (most: number, card: CardEstimate): number =>
    cards.includes(card) ? most : Math.max(most, bot.cost([card]));
  const reward = full && truth > 0 ? bot.own.reduce(shed, 0) + rivalsCard : 0;
  const caught = -bot.cost([penalty]) - rivalsCard;
  // Few people challenge a claim that turns out true, so the reward is counted at half.
  return {
    cards,
    named: candidate.named,
    risk: { truth, challenged: challengeChance },
    gain: (1 - challengeChance) * gain + challengeChance * (truth * (gain + reward / 2) + (1 - truth) * caught),
  };
}

export function rateExchange(bot: Bot, cards: readonly CardEstimate[], newCard: CardEstimate): Candidate {
  const candidate = { cards, gain: costSaved(bot, cards, [newCard]) };
  const safe = cards.length === 1 || cards.every(({ faceUp }) => faceUp);
  return safe ? candidate : withChallengeRisk(bot, 'exchange', candidate, newCard);
}

export function rateClaim(bot: Bot, about: 'high' | 'odd' | 'pair', cards: readonly CardEstimate[]): Candidate {
  const attack = about === 'odd' ? sum(cards.map((card) => attackGain(bot, card))) : 0;
  return withChallengeRisk(bot, about, { cards, gain: costSaved(bot, cards) + attack });
}

export function rateLook(bot: Bot, cards: readonly CardEstimate[]): Candidate {
  const worthOf = (card: CardEstimate): number =>
    bot.own.includes(card) ? GAIN_FROM_SEEING.own : GAIN_FROM_SEEING.other;
  return { cards, gain: bot.memory.screamer === null ? sum(cards.filter(({ known }) => !known).map(worthOf)) : 0 };
}

/** Single cards, sets of equal cards, and those sets padded out with high face-down cards as a bluff. */
export function exchangeCandidates(bot: Bot, newCard: CardEstimate): Candidate[] {
  const { own } = bot;
  const faceDown = own.filter(({ faceUp }) => !faceUp).toSorted((one, other) => other.value - one.value);
  const values = new Set(own.filter(({ known }) => known).map(({ value }) => value));
  const sets = [...values].map((value) => own.filter((card) => card.known && card.value === value));
  const padded = sets.flatMap((set) => {
    const padding = faceDown.filter((card) => !set.includes(card));
    return padding.map((_, index) => [...set, ...padding.slice(0, index + 1)]);
  });
  return [...own.map((card) => [card]), ...sets.filter((set) => set.length > 1), ...padded].map((cards) =>
    rateExchange(bot, cards, newCard),
  );
}

function lookCandidates(bot: Bot, most: number): Candidate[] {
  const unseen = (cards: readonly CardEstimate[]): CardEstimate[] => cards.filter(({ known }) => !known);
  const leaders = bot.rivals.toSorted((one, other) => one.cards.length - other.cards.length);
  return [rateLook(bot, [...unseen(bot.own), ...leaders.flatMap((rival) => unseen(rival.cards))].slice(0, most))];
}

function swapCandidates(bot: Bot): Candidate[] {
  const lowest = (rival: Rival): CardEstimate[] =>
    rival.cards.toSorted((one, other) => one.value - other.value).slice(0, 3);
  return bot.rivals.flatMap((rival) =>
    lowest(rival).flatMap((theirs) =>
      bot.own.map((own) => ({
        cards: [own, theirs],
        gain: replacementGain(bot, own, theirs) + replacementGain(bot, theirs, own),
      })),
    ),
  );
}

/** With the top of the deck seen: keep it, swap it into a rival's campsite, or leave it. */
export function scoutCandidates(bot: Bot, top: CardEstimate): Candidate[] {
  const cards = [...bot.own, ...bot.rivals.flatMap((rival) => rival.cards)];
  return [{ cards: [], gain: 0 }, ...cards.map((card) => ({ cards: [card], gain: replacementGain(bot, card, top) }))];
}

function nameCandidates(bot: Bot, faceDown: readonly CardEstimate[]): Candidate[] {
  return CARD_VALUES.flatMap((named) => {
    const action = actionOf(bot.view.setup, named);
    const candidates = action && action !== 'name' ? actionCandidates(bot, action) : [];
    return faceDown.flatMap((pinned) => {
      const candidate = best(candidates.filter(({ cards }) => !cards.includes(pinned)));
      return candidate ? withChallengeRisk(bot, 'name', { cards: [pinned], gain: candidate.gain, named }) : [];
    });
  });
}

/** The gain expected of a card not yet seen, given the gain of each value. */
export function onAverage(bot: Bot, gainOf: (card: CardEstimate) => number): number {
  const gains = bot.odds.map(
    (chance, index) => chance && chance * gainOf({ ...bot.unseenCard, known: true, value: index + 1 }),
  );
  return sum(gains);
}

export function actionCandidates(bot: Bot, action: Action): Candidate[] {
  const candidates = bot.candidatesByAction.get(action) ?? findActionCandidates(bot, action);
  bot.candidatesByAction.set(action, candidates);
  return candidates;
}

function findActionCandidates(bot: Bot, action: Action): Candidate[] {
  const faceDown = bot.own.filter(({ faceUp }) => !faceUp);
  if (bot.view.deck.count === 0 && (action === 'scout' || action === 'gift')) return [];
  switch (action) {
    case 'peek':
      return lookCandidates(bot, 1);
    case 'look':
      return lookCandidates(bot, 2);
    case 'name':
      return nameCandidates(bot, faceDown);
    case 'high':
    case 'odd':
      return faceDown.map((card) => rateClaim(bot, action, [card]));
    case 'pair':
      return faceDown
        .flatMap((one, index) => faceDown.slice(index + 1).map((other) => [one, other]))
        .map((cards) => rateClaim(bot, action, cards));
    case 'swap':
      return swapCandidates(bot);
    case 'scout':
      return [{ cards: [], gain: onAverage(bot, (top) => bestGain(scoutCandidates(bot, top))) }];
    case 'gift':
      return [{ cards: [], gain: attackGain(bot, bot.unseenCard) }];
  }
}

export function actionGain(bot: Bot, value: number): number {
  const action = actionOf(bot.view.setup, value);
  return action ? bestGain(actionCandidates(bot, action)) : 0;
}
