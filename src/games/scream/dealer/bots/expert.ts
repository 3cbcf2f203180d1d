import { sum } from '../../../../engine/lists';
import { hasSeen } from '../cards';
import type { Claim, PastClaim } from '../stages';
import { type CardEstimate, type Rival, sumOf, type TableEstimate } from './estimate';
import { BLUFF_DISCOUNT, CHALLENGE_MARGIN, implausibilityOf, type StrategyOf } from './strategy';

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
const GAIN_OF_A_LAST_TURN = 5;
const SURE_ENOUGH_TO_SCREAM = 0.6;
/** A prior estimate counts for as much as this many observed claims. */
const PRIOR_WEIGHT = 2;

function isSimilarClaim({ claim }: PastClaim, about: Claim['about'], size: number): boolean {
  return claim.about === about && Math.min(claim.cards.length, 4) === Math.min(size, 4);
}

/** A prior chance, corrected by the outcomes seen in this match. */
function updatedChance(prior: number, outcomes: readonly boolean[]): number {
  return (prior * PRIOR_WEIGHT + outcomes.filter(Boolean).length) / (PRIOR_WEIGHT + outcomes.length);
}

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

/** The chance that a rival ends no lower than this sum after one last turn. */
function chanceOfStayingAbove(own: number, { cards, sum: theirs }: Rival): number {
  const spread = 1.5 + 1.5 * Math.sqrt(cards.filter(({ known }) => !known).length);
  const expected = theirs - Math.min(GAIN_OF_A_LAST_TURN + cards.length, theirs / 2);
  return 1 / (1 + Math.exp((own - 0.5 - expected) / spread));
}

function bluffChance({ memory, odds }: TableEstimate, claim: Claim, cards: readonly CardEstimate[]): number {
  if (cards.some(({ id }) => !hasSeen(memory, claim.seat, id))) return claim.about === 'exchange' ? 0.95 : 0.6;
  const tested = memory.pastClaims.filter(
    (past) => past.bluff !== null && past.claim.seat !== memory.seat && isSimilarClaim(past, claim.about, cards.length),
  );
  const usual = updatedChance(
    implausibilityOf(claim.about, cards.length) - BLUFF_DISCOUNT,
    tested.map(({ bluff }) => bluff === true),
  );
  // The fewer copies of the wanted value are unaccounted for, the likelier a bluff.
  const wanted = claim.about === 'exchange' ? cards.find(({ known }) => known)?.value : claim.named;
  const availability = wanted ? (odds[wanted - 1] ?? 0) * odds.length : 1;
  const honest = (1 - usual) * availability ** cards.filter(({ known }) => !known).length;
  return usual / (usual + honest);
}

/** Collects equal cards, attacks whoever leads the match, and learns how often this table bluffs and challenges. */
export const expert: StrategyOf = (estimate) => {
  const { own, rivals, memory, view } = estimate;
  const lastTurn = memory.screamer !== null || view.deck.count <= rivals.length;
  const threat = ({ seat, sum: campsite }: Rival): number =>
    Math.exp(-((memory.totals[seat] ?? 0) + (seat === memory.screamer ? -10 : campsite / 2)) / THREAT_SCALE);
  const threats = sum(rivals.map(threat));
  const challengeChances = new Map<string, number>();
  const usualChallengeChance = (about: Claim['about'], size: number): number => {
    const key = `${about} ${size}`;
    const challengeChance =
      challengeChances.get(key) ??
      updatedChance(
        Math.min(1, implausibilityOf(about, size) + CHALLENGE_MARGIN),
        memory.pastClaims
          .filter((past) => isSimilarClaim(past, about, size) && past.challenger !== memory.seat)
          .map(({ challenger }) => challenger !== null),
      );
    challengeChances.set(key, challengeChance);
    return challengeChance;
  };
  const isSeenByRival = ({ id, faceUp }: CardEstimate): boolean =>
    !faceUp && rivals.some(({ seat }) => hasSeen(memory, seat, id));
  return {
    cost: lastTurn ? sumOf : cost,
    attackWeight: (rival) => (ATTACK_WEIGHT * threat(rival)) / threats,
    challengeChance: (about, cards) => (cards.some(isSeenByRival) ? 0.9 : usualChallengeChance(about, cards.length)),
    bluffChance: (claim, cards) => bluffChance(estimate, claim, cards),
    screams: () =>
      rivals.reduce((chance, rival) => chance * chanceOfStayingAbove(sumOf(own), rival), 1) >= SURE_ENOUGH_TO_SCREAM,
  };
};
