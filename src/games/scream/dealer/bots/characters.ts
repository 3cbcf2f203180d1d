import type { CharacterId } from '../../../../engine/characters';
import { clamp } from '../../../../engine/lists';
import { sumOf } from './estimate';
import type { Strategy } from './strategy';

type Style = (usual: Strategy) => Partial<Strategy>;

const BLUFFERS_CAUTION = 0.4;
const DOUBTERS_SUSPICION = 0.2;
/** The share of its cost that a card keeps for the hoarder, when it matches another. */
const HOARDED_SHARE = 0.2;

/** What each character does otherwise than its level. Moss and Sable play their levels plainly. */
export const STYLES: Partial<Record<CharacterId, Style>> = {
  // The bluffer expects to be believed.
  wick: (usual) => ({ challengeChance: (...claim) => BLUFFERS_CAUTION * usual.challengeChance(...claim) }),
  // The doubter believes nobody.
  juniper: (usual) => ({ bluffChance: (...claim) => clamp(usual.bluffChance(...claim) + DOUBTERS_SUSPICION, 0, 1) }),
  // The hoarder collects matching cards, and claims only what is true.
  bram: (usual) => ({
    cost: (cards) => {
      const repeats = cards.filter(
        ({ known, value }, at) => known && cards.findIndex((card) => card.known && card.value === value) < at,
      );
      return usual.cost(cards) - (1 - HOARDED_SHARE) * sumOf(repeats);
    },
    trust: (truth) => (truth > 0.999 ? 1 : 0),
    challengeChance: (about, cards, truth) => (truth === 1 ? usual.challengeChance(about, cards, truth) : 1),
  }),
  // The hasty one screams as soon as it may.
  pip: () => ({ screamAdvantage: () => 1 }),
};
