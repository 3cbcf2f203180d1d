import { clamp } from '../../../../engine/lists';
import type { Claim } from '../stages';
import { sumOf } from './estimate';
import type { StrategyOf } from './strategy';

const COST_PER_CARD = 2;
const LOW_ENOUGH_TO_SCREAM = 10;
/** Taken off the implausibility of a rival's claim, to give the chance that it is a bluff. */
const BLUFF_DISCOUNT = 0.15;
/** Added to the implausibility of the bot's own claim, to give the chance that it is challenged. */
const CHALLENGE_MARGIN = 0.2;

/** How unlikely a claim of this many cards sounds, from 0 to 1. */
function implausibilityOf(about: Claim['about'], size: number): number {
  if (about !== 'exchange') return { name: 0.45, high: 0.25, odd: 0.3, pair: 0.4 }[about];
  return [0.25, 0.6, 0.85][size - 2] ?? 0.95;
}

/** Remembers all that it has seen and plays for this turn's gain, bolder or more careful by a random mood. */
export const casual: StrategyOf = ({ own, rivals, memory }, moodRandom) => {
  const mood = (moodRandom(41) - 20) / 100;
  const perCard = memory.screamer === null ? COST_PER_CARD : 0;
  const within = (chance: number): number => clamp(chance, 0, 1);
  return {
    cost: (cards) => sumOf(cards) + perCard * cards.length,
    attackWeight: () => 1 / rivals.length,
    challengeChance: (about, cards) => within(implausibilityOf(about, cards.length) + CHALLENGE_MARGIN + mood),
    bluffChance: ({ about }, cards) => within(implausibilityOf(about, cards.length) - BLUFF_DISCOUNT + mood),
    screamAdvantage: () => (sumOf(own) <= LOW_ENOUGH_TO_SCREAM && rivals.every(({ sum }) => sum > sumOf(own)) ? 1 : -1),
  };
};
