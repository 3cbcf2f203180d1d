import { clamp } from '../../../../engine/lists';
import { sumOf } from './picture';
import { BENEFIT_OF_THE_DOUBT, CAUTION, stretchOf, type TemperamentOf } from './temperament';

const WEIGHT_OF_A_CARD = 2;
const LOW_ENOUGH_TO_SCREAM = 10;

/** Remembers all that it has seen and plays for this turn's gain, with the moods of a person. */
export const casual: TemperamentOf = ({ own, rivals, memory }, whim) => {
  const mood = (whim(41) - 20) / 100;
  const perCard = memory.screamer === null ? WEIGHT_OF_A_CARD : 0;
  const within = (chance: number): number => clamp(chance, 0, 1);
  return {
    burden: (cards) => sumOf(cards) + perCard * cards.length,
    spite: () => 1 / rivals.length,
    risk: (about, cards) => within(stretchOf(about, cards.length) + CAUTION + mood),
    suspicion: ({ about }, cards) => within(stretchOf(about, cards.length) - BENEFIT_OF_THE_DOUBT + mood),
    screams: () => sumOf(own) <= LOW_ENOUGH_TO_SCREAM && rivals.every(({ sum }) => sum > sumOf(own)),
  };
};
