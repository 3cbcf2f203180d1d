import type { BotLevel, BotSight } from '../../../../engine/dealer';
import { pick, type Random, seededRandom } from '../../../../engine/random';
import type { ScreamDeck } from '..';
import type { Move } from '../moves';
import type { CardChoice, Claim } from '../stages';
import {
  actionCandidates,
  actionGain,
  type Bot,
  best,
  bestGain,
  type Candidate,
  costSaved,
  exchangeCandidates,
  onAverage,
  scoutCandidates,
  shedCandidates,
} from './candidates';
import { casual } from './casual';
import { chanceClaimIsTrue, estimateTable } from './estimate';
import { expert } from './expert';

type Sight = BotSight<ScreamDeck>;

const STRATEGIES = { casual, expert };

/** Seeded from the cards, so that a bot keeps the same mood through the several moves that one candidate takes. */
function moodRandomOf({ view, memory }: Sight): Random {
  const seed = memory.values.reduce<number>((mixed, value) => Math.imul(mixed, 31) + (value ?? 0), view.deck.count);
  return seededRandom(seed + memory.pastClaims.length);
}

export function chooseMove(level: Exclude<BotLevel, 'random'>, sight: Sight, random: Random): Move {
  const { view, memory, moves } = sight;
  const { stage } = view;
  if (stage.kind === 'arrange' || moves.length === 1) return moves[0] ?? { type: 'ready' };
  const estimate = estimateTable(view, memory);
  const strategy = STRATEGIES[level](estimate, moodRandomOf(sight));
  const bot: Bot = {
    ...estimate,
    ...strategy,
    currentCost: strategy.cost(estimate.own),
    candidatesByAction: new Map(),
  };
  switch (stage.kind) {
    case 'turn':
      return { type: opening(bot, moves) };
    case 'choose':
      return chooseCards(bot, stage, moves) ?? pick(moves, random);
    case 'challenge':
      return { type: challengeGain(bot, stage.claim) > 0 ? 'challenge' : 'pass' };
    default: {
      const victim = best(bot.rivals.map((rival) => ({ ...rival, gain: bot.attackWeight(rival) - rival.sum / 1000 })));
      const aimed = moves.filter((move) => move.type === 'place' && move.to === victim?.seat);
      return pick(aimed.length > 0 ? aimed : moves, random);
    }
  }
}

function hasMove(moves: readonly Move[], type: Move['type']): boolean {
  return moves.some((move) => move.type === type);
}

function opening(bot: Bot, moves: readonly Move[]): 'draw' | 'take' | 'scream' {
  if (hasMove(moves, 'scream') && bot.screams()) return 'scream';
  const [top] = bot.view.discards.top;
  if (!top || !hasMove(moves, 'take')) return 'draw';
  const taking = bestGain(exchangeCandidates(bot, bot.estimateCard(top)));
  if (taking <= 0) return 'draw';
  const drawing = onAverage(bot, (card) =>
    Math.max(0, bestGain(exchangeCandidates(bot, card)), actionGain(bot, card.value)),
  );
  return taking > drawing ? 'take' : 'draw';
}

function candidatesFor(bot: Bot, { purpose }: CardChoice): Candidate[] {
  const { held, deck } = bot.view;
  const [newCard] = held;
  const [top] = deck.top;
  if (purpose === 'exchange') return newCard ? exchangeCandidates(bot, bot.estimateCard(newCard.card)) : [];
  if (purpose === 'scout') return top ? scoutCandidates(bot, bot.estimateCard(top)) : [];
  return purpose === 'shed' ? [{ cards: [], gain: 0 }, ...shedCandidates(bot)] : actionCandidates(bot, purpose);
}

/** The next move towards playing the best candidate. */
function chooseCards(bot: Bot, stage: CardChoice, moves: readonly Move[]): Move | undefined {
  const unpickable = stage.purpose === 'peek' || stage.purpose === 'look' ? [] : [bot.view.pinned, ...stage.excluded];
  const candidate = best(
    candidatesFor(bot, stage).filter(({ cards }) => cards.every(({ id }) => !unpickable.includes(id))),
  );
  const newCard = bot.view.held[0];
  if (newCard && hasMove(moves, 'discard')) {
    const acting = hasMove(moves, 'act') ? actionGain(bot, bot.estimateCard(newCard.card).value) : 0;
    if (!candidate || candidate.gain <= Math.max(0, acting)) return { type: acting > 0 ? 'act' : 'discard' };
  }
  const wanted = candidate?.cards.map(({ id }) => id) ?? [];
  return (
    moves.find((move) => move.type === 'pick' && wanted.includes(move.card)) ??
    moves.find((move) => move.type === 'name' && move.value === candidate?.named) ??
    moves.find((move) => move.type === 'confirm' || move.type === 'name') ??
    moves.find((move) => move.type === 'pick')
  );
}

function challengeGain(bot: Bot, claim: Claim): number {
  const rival = bot.rivals.find(({ seat }) => seat === claim.seat);
  if (!rival) return 0;
  const cards = rival.cards.filter(({ id }) => claim.cards.includes(id));
  const chanceAtRandom = chanceClaimIsTrue(bot, claim, cards);
  const bluff = chanceAtRandom === 0 || chanceAtRandom > 0.999 ? 1 - chanceAtRandom : bot.bluffChance(claim, cards);
  const unseenCardCost = bot.cost([bot.unseenCard]);
  const gainFromRivalsLoss = bot.attackWeight(rival) * (unseenCardCost + bot.cost(cards));
  if (claim.about !== 'exchange' && bot.memory.stakes === 'penalty-only') return bluff * gainFromRivalsLoss;
  const right = bestGain(shedCandidates(bot)) + gainFromRivalsLoss;
  const wrong = costSaved(bot, [], [bot.unseenCard]) - bot.attackWeight(rival) * unseenCardCost * 1.5;
  return bluff * right + (1 - bluff) * wrong;
}
