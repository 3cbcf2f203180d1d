import { sum } from '../../../../engine/lists';
import { memoized } from '../../../../engine/memoize';
import { FAILED_SCREAM_PENALTY } from '../../rules/scoring';
import { hasSeen } from '../cards';
import { type ClaimKind, chanceOfBluff, chanceOfChallenge, chanceScreamHolds, kindOfClaim } from './chances';
import { type CardEstimate, type Rival, sumOf } from './estimate';
import type { StrategyOf } from './strategy';

/** In points: what each card costs beyond its value, as only a small campsite can scream. */
const COST_PER_CARD = 4;
/** In points: the extra cost of a card that is face up, or that the bot has not seen. */
const COST_IF_HARD_TO_CLAIM = 0.5;
/** The share of its cost that a card keeps when it matches another. */
const DUPLICATE_SHARE = 0.5;
/** Hurting a rival is worth less than it seems, as the other rivals gain by it too. */
const ATTACK_WEIGHT = 0.7;
/** A lead of this many points makes a rival nearly three times the threat. */
const THREAT_SCALE = 20;
/** A scream that holds this often is as good as playing on. */
export const SURE_ENOUGH_TO_SCREAM = 0.6;

/** Equal cards cost less, as they leave together. Face-up and unseen cards cost more, as they make poor claims. */
function cost(cards: readonly CardEstimate[]): number {
  let total = 0;
  let valuesMet = 0;
  for (const { value, known, faceUp } of cards) {
    const isDuplicate = known && (valuesMet & (1 << value)) !== 0;
    if (known) valuesMet |= 1 << value;
    total +=
      (value + COST_PER_CARD) * (isDuplicate ? DUPLICATE_SHARE : 1) +
      (faceUp ? COST_IF_HARD_TO_CLAIM : 0) +
      (known ? 0 : COST_IF_HARD_TO_CLAIM);
  }
  return total;
}

/** Collects equal cards, attacks whoever leads the match, and learns how often this table bluffs and challenges. */
export const expert: StrategyOf = (estimate) => {
  const { own, rivals, memory, view } = estimate;
  const lastTurn = memory.screamer !== null || view.deck.count <= rivals.length;
  const threat = ({ seat, sum: campsite }: Rival): number =>
    Math.exp(-((memory.totals[seat] ?? 0) + (seat === memory.screamer ? -10 : campsite / 2)) / THREAT_SCALE);
  const threats = sum(rivals.map(threat));
  const usualChallengeChance = memoized((kind: ClaimKind) => chanceOfChallenge(estimate, kind, false));
  const areSeenByARival = (cards: readonly CardEstimate[]): boolean =>
    rivals.some(({ seat }) => cards.every(({ id }) => hasSeen(memory, seat, id)));
  return {
    cost: lastTurn ? sumOf : cost,
    attackWeight: (rival) => (ATTACK_WEIGHT * threat(rival)) / threats,
    challengeChance(about, cards, truth) {
      const kind = kindOfClaim(about, cards.length);
      const usual = usualChallengeChance(kind);
      return areSeenByARival(cards) ? truth * usual + (1 - truth) * chanceOfChallenge(estimate, kind, true) : usual;
    },
    bluffChance: (claim, cards) => chanceOfBluff(estimate, claim, cards),
    screamAdvantage: () => (chanceScreamHolds(estimate) - SURE_ENOUGH_TO_SCREAM) * (sumOf(own) + FAILED_SCREAM_PENALTY),
  };
};
