import type { BotLevel, BotSight } from '../../../../engine/dealer';
import { pick, type Random, seededRandom } from '../../../../engine/random';
import type { ScreamDeck } from '..';
import type { Move } from '../deeds';
import type { Choice, Claim } from '../steps';
import { casual } from './casual';
import { expert } from './expert';
import { chanceOf, pictureOf } from './picture';
import {
  actionGain,
  actionPlans,
  best,
  bestGain,
  exchangePlans,
  type Mind,
  onAverage,
  type Plan,
  relief,
  scoutPlans,
  shedPlans,
} from './plans';

type Sight = BotSight<ScreamDeck>;

const TEMPERAMENTS = { casual, expert };

/** A plan takes several moves, so a mood must last through them: it is drawn from the cards, not afresh. */
function whimOf({ view, memory }: Sight): Random {
  const seed = memory.values.reduce<number>((mixed, value) => Math.imul(mixed, 31) + (value ?? 0), view.deck.count);
  return seededRandom(seed + memory.pastClaims.length);
}

export function chooseMove(level: Exclude<BotLevel, 'random'>, sight: Sight, random: Random): Move {
  const { view, memory, moves } = sight;
  const { step } = view;
  if (step.kind === 'arrange' || moves.length === 1) return moves[0] ?? { type: 'ready' };
  const picture = pictureOf(view, memory);
  const temperament = TEMPERAMENTS[level](picture, whimOf(sight));
  const mind: Mind = { ...picture, ...temperament, load: temperament.burden(picture.own), thought: new Map() };
  switch (step.kind) {
    case 'turn':
      return { type: opening(mind, moves) };
    case 'choose':
      return chooseCards(mind, step, moves) ?? pick(moves, random);
    case 'challenge':
      return { type: challengeGain(mind, step.claim) > 0 ? 'challenge' : 'pass' };
    default: {
      const victim = best(mind.rivals.map((rival) => ({ ...rival, gain: mind.spite(rival) - rival.sum / 1000 })));
      const aimed = moves.filter((move) => move.type === 'place' && move.to === victim?.seat);
      return pick(aimed.length > 0 ? aimed : moves, random);
    }
  }
}

function offers(moves: readonly Move[], type: Move['type']): boolean {
  return moves.some((move) => move.type === type);
}

function opening(mind: Mind, moves: readonly Move[]): 'draw' | 'take' | 'scream' {
  if (offers(moves, 'scream') && mind.screams()) return 'scream';
  const [top] = mind.view.discards.top;
  if (!top || !offers(moves, 'take')) return 'draw';
  const taking = bestGain(exchangePlans(mind, mind.guess(top)));
  if (taking <= 0) return 'draw';
  const drawing = onAverage(mind, (card) =>
    Math.max(0, bestGain(exchangePlans(mind, card)), actionGain(mind, card.value)),
  );
  return taking > drawing ? 'take' : 'draw';
}

function plansFor(mind: Mind, { purpose }: Choice): Plan[] {
  const { held, deck } = mind.view;
  const [fresh] = held;
  const [top] = deck.top;
  if (purpose === 'exchange') return fresh ? exchangePlans(mind, mind.guess(fresh.card)) : [];
  if (purpose === 'scout') return top ? scoutPlans(mind, mind.guess(top)) : [];
  return purpose === 'shed' ? [{ cards: [], gain: 0 }, ...shedPlans(mind)] : actionPlans(mind, purpose);
}

/** The next small move towards the best plan. */
function chooseCards(mind: Mind, step: Choice, moves: readonly Move[]): Move | undefined {
  const barred = step.purpose === 'peek' || step.purpose === 'look' ? [] : [mind.view.pinned, ...step.spared];
  const plan = best(plansFor(mind, step).filter(({ cards }) => cards.every(({ id }) => !barred.includes(id))));
  const fresh = mind.view.held[0];
  if (fresh && offers(moves, 'discard')) {
    const acting = offers(moves, 'act') ? actionGain(mind, mind.guess(fresh.card).value) : 0;
    if (!plan || plan.gain <= Math.max(0, acting)) return { type: acting > 0 ? 'act' : 'discard' };
  }
  const wanted = plan?.cards.map(({ id }) => id) ?? [];
  return (
    moves.find((move) => move.type === 'pick' && wanted.includes(move.card)) ??
    moves.find((move) => move.type === 'name' && move.value === plan?.named) ??
    moves.find((move) => move.type === 'confirm' || move.type === 'name') ??
    moves.find((move) => move.type === 'pick')
  );
}

function challengeGain(mind: Mind, claim: Claim): number {
  const rival = mind.rivals.find(({ seat }) => seat === claim.seat);
  if (!rival) return 0;
  const cards = rival.cards.filter(({ id }) => claim.cards.includes(id));
  const blindly = chanceOf(mind, claim, cards);
  const bluff = blindly === 0 || blindly > 0.999 ? 1 - blindly : mind.suspicion(claim, cards);
  const aCard = mind.burden([mind.stranger]);
  const foiled = mind.spite(rival) * (aCard + mind.burden(cards));
  if (claim.about !== 'exchange' && mind.memory.stakes === 'penalty-only') return bluff * foiled;
  const right = bestGain(shedPlans(mind)) + foiled;
  const wrong = relief(mind, [], [mind.stranger]) - mind.spite(rival) * aCard * 1.5;
  return bluff * right + (1 - bluff) * wrong;
}
