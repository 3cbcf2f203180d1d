import type { BotSight } from '../../../../engine/dealer';
import type { Seat } from '../../../../engine/table';
import type { ScreamDeck } from '..';
import type { Move } from '../moves';
import type { CardChoice, Claim, Placement } from '../stages';
import { PICK_LIMITS } from '../targets';
import { cardsIn } from '../view';
import {
  actionCandidates,
  actionGain,
  type Bot,
  bestGain,
  type Candidate,
  costSaved,
  exchangeCandidates,
  onAverage,
  scoutCandidates,
  shedCandidates,
} from './candidates';
import { type CardEstimate, chanceClaimIsTrue } from './estimate';
import { ratePick } from './rate-pick';

export type Sight = BotSight<ScreamDeck>;

/** A whole decision, which may take several moves, and the points that a bot expects to gain by it. */
export type Play =
  | { readonly kind: 'draw' | 'take' | 'scream' | 'discard' | 'act' | 'challenge' | 'pass'; readonly gain: number }
  | { readonly kind: 'give'; readonly to: Seat; readonly gain: number }
  | ({ readonly kind: 'pick' } & Candidate);

/** The 6's action can always be named. */
const ALWAYS_NAMEABLE = 6;

/** The plays worth considering. Of equals, the first is preferred. It is empty where the choice makes no difference. */
export function playsFor(bot: Bot, moves: readonly Move[]): Play[] {
  const { stage } = bot.view;
  switch (stage.kind) {
    case 'turn':
      return openings(bot, moves);
    case 'choose':
      return [
        ...alternativesToExchange(bot),
        ...picks(bot, stage, moves).map((pick): Play => ({ kind: 'pick', ...pick })),
      ];
    case 'challenge': {
      const { bluff, ifRight, ifWrong } = challengeStakes(bot, stage.claim);
      return [
        { kind: 'pass', gain: 0 },
        { kind: 'challenge', gain: bluff * ifRight + (1 - bluff) * ifWrong },
      ];
    }
    case 'place':
      return gifts(bot, stage);
    default:
      return [];
  }
}

function openings(bot: Bot, moves: readonly Move[]): Play[] {
  const may = (type: Move['type']): boolean => moves.some((move) => move.type === type);
  const [top] = bot.view.discards.top;
  const drawing = onAverage(bot, (card) =>
    Math.max(0, bestGain(exchangeCandidates(bot, card)), actionGain(bot, card.value)),
  );
  const plays: Play[] = [{ kind: 'draw', gain: drawing }];
  if (top && may('take')) plays.push({ kind: 'take', gain: bestGain(exchangeCandidates(bot, bot.estimateCard(top))) });
  return may('scream') ? [...plays, { kind: 'scream', gain: bestGain(plays) + bot.screamAdvantage() }] : plays;
}

function alternativesToExchange(bot: Bot): Play[] {
  const [held] = bot.view.held;
  return bot.memory.alternatives.map((kind) => ({
    kind,
    gain: held && kind === 'act' ? actionGain(bot, bot.estimateCard(held.card).value) : 0,
  }));
}

function candidatesFor(bot: Bot, { purpose }: CardChoice): Candidate[] {
  const { held, deck } = bot.view;
  const [newCard] = held;
  const [top] = deck.top;
  if (purpose === 'exchange') return newCard ? exchangeCandidates(bot, bot.estimateCard(newCard.card)) : [];
  if (purpose === 'scout') return top ? scoutCandidates(bot, bot.estimateCard(top)) : [];
  return purpose === 'shed' ? [{ cards: [], gain: 0 }, ...shedCandidates(bot)] : actionCandidates(bot, purpose);
}

function picks(bot: Bot, stage: CardChoice, moves: readonly Move[]): Candidate[] {
  const { purpose, excluded } = stage;
  const unpickable = purpose === 'peek' || purpose === 'look' ? [] : [bot.view.pinned, ...excluded];
  const allowed = candidatesFor(bot, stage).filter(
    ({ cards }) => cards.length >= PICK_LIMITS[purpose][0] && cards.every(({ id }) => !unpickable.includes(id)),
  );
  if (allowed.length > 0 || bot.memory.alternatives.length > 0) return allowed;
  return [ratePick(bot, purpose, anyPick(bot, stage, moves), purpose === 'name' ? ALWAYS_NAMEABLE : undefined)];
}

/** For an action that has begun and has nothing useful to act on. */
function anyPick(bot: Bot, { purpose, picked }: CardChoice, moves: readonly Move[]): CardEstimate[] {
  const pickable = [...picked, ...moves.flatMap((move) => (move.type === 'pick' ? move.card : []))];
  const cards = cardsIn(bot.view).filter(({ id }) => pickable.includes(id));
  const firstOfEachCampsite = bot.view.campsites.flatMap((row) => row.cards.find((card) => cards.includes(card)) ?? []);
  return (purpose === 'swap' ? firstOfEachCampsite : cards).slice(0, PICK_LIMITS[purpose][0]).map(bot.estimateCard);
}

function gifts(bot: Bot, { seat, about }: Placement): Play[] {
  const [held] = bot.view.held;
  if (!held || (about !== 'gift' && about !== 'odd')) return [];
  const cost = bot.cost([bot.estimateCard(held.card)]);
  // Of rivals who are worth the same, the one with the lowest campsite gets the card.
  const given = bot.rivals.map(
    (rival): Play => ({ kind: 'give', to: rival.seat, gain: bot.attackWeight(rival) * cost - rival.sum / 1000 }),
  );
  return about === 'gift' ? [...given, { kind: 'give', to: seat, gain: -cost }] : given;
}

/** The chance that a claim is a bluff, and what challenging it gains either way. */
export function challengeStakes(bot: Bot, claim: Claim): { bluff: number; ifRight: number; ifWrong: number } {
  const rival = bot.rivals.find(({ seat }) => seat === claim.seat);
  if (!rival) return { bluff: 0, ifRight: 0, ifWrong: 0 };
  const cards = rival.cards.filter(({ id }) => claim.cards.includes(id));
  const chanceAtRandom = chanceClaimIsTrue(bot, claim, cards);
  const bluff = chanceAtRandom === 0 ? 1 : chanceAtRandom > 0.999 ? 0 : bot.bluffChance(claim, cards);
  const unseenCardCost = bot.cost([bot.unseenCard]);
  const gainFromRivalsLoss = bot.attackWeight(rival) * (unseenCardCost + bot.cost(cards));
  if (claim.about !== 'exchange' && bot.memory.stakes === 'penalty-only')
    return { bluff, ifRight: gainFromRivalsLoss, ifWrong: 0 };
  return {
    bluff,
    ifRight: bestGain(shedCandidates(bot)) + gainFromRivalsLoss,
    ifWrong: costSaved(bot, [], [bot.unseenCard]) - bot.attackWeight(rival) * unseenCardCost * 1.5,
  };
}

/** The moves that make a play from here, putting back any other cards that are already picked. */
export function movesFor(play: Play, { stage }: Sight['view']): Move[] {
  const picked = stage.kind === 'choose' ? stage.picked : [];
  const wanted = play.kind === 'pick' ? play.cards.map(({ id }) => id) : [];
  const unpicks = picked.filter((card) => !wanted.includes(card)).map((card): Move => ({ type: 'unpick', card }));
  if (play.kind === 'give') return [{ type: 'place', to: play.to, end: 'right' }];
  if (play.kind !== 'pick') return [...unpicks, { type: play.kind }];
  return [
    ...unpicks,
    ...wanted.filter((card) => !picked.includes(card)).map((card): Move => ({ type: 'pick', card })),
    play.named === undefined ? { type: 'confirm' } : { type: 'name', value: play.named },
  ];
}
