import { clamp } from '../../../../engine/lists';
import { sumOf } from './estimate';
import { BLUFF_DISCOUNT, CHALLENGE_MARGIN, implausibilityOf, type StrategyOf } from './strategy';

const COST_PER_CARD = 2;
const LOW_ENOUGH_TO_SCREAM = 10;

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
    screams: () => sumOf(own) <= LOW_ENOUGH_TO_SCREAM && rivals.every(({ sum }) => sum > sumOf(own)),
  };
};
