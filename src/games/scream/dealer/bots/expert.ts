import { sum } from '../../../../engine/lists';
import { hasSeen } from '../cards';
import type { Claim, PastClaim } from '../steps';
import { type Guess, type Picture, type Rival, sumOf } from './picture';
import { BENEFIT_OF_THE_DOUBT, CAUTION, stretchOf, type TemperamentOf } from './temperament';

/** In points: what each card costs beyond its value, as only a small campsite can scream. */
const WEIGHT_OF_A_CARD = 4;
const WEIGHT_OF_A_FLAW = 0.5;
/** The share of its weight that a card keeps when it matches another. */
const TWIN_SHARE = 0.5;
/** Hurting a rival is worth less than it seems, as the other rivals gain by it too. */
const SPITE = 0.7;
/** A lead of this many points makes a rival nearly three times the threat. */
const TELLING_LEAD = 20;
const GAIN_OF_A_LAST_TURN = 5;
const SURE_ENOUGH_TO_SCREAM = 0.6;
/** A first guess counts for this many things seen. */
const WEIGHT_OF_A_GUESS = 2;

function isLike({ claim }: PastClaim, about: Claim['about'], size: number): boolean {
  return claim.about === about && Math.min(claim.cards.length, 4) === Math.min(size, 4);
}

/** A first guess, corrected by what this table has been seen to do. */
function learnt(guess: number, outcomes: readonly boolean[]): number {
  return (guess * WEIGHT_OF_A_GUESS + outcomes.filter(Boolean).length) / (WEIGHT_OF_A_GUESS + outcomes.length);
}

/** Equal cards leave together, face-down ones can be claimed, and a card never seen can be neither. */
function burden(cards: readonly Guess[]): number {
  let total = 0;
  let met = 0;
  for (const { value, known, faceUp } of cards) {
    const twin = known && (met & (1 << value)) !== 0;
    if (known) met |= 1 << value;
    total +=
      (value + WEIGHT_OF_A_CARD) * (twin ? TWIN_SHARE : 1) +
      (faceUp ? WEIGHT_OF_A_FLAW : 0) +
      (known ? 0 : WEIGHT_OF_A_FLAW);
  }
  return total;
}

/** The chance that a rival ends no lower than this sum after one last turn. */
function staysAbove(own: number, { cards, sum: theirs }: Rival): number {
  const spread = 1.5 + 1.5 * Math.sqrt(cards.filter(({ known }) => !known).length);
  const expected = theirs - Math.min(GAIN_OF_A_LAST_TURN + cards.length, theirs / 2);
  return 1 / (1 + Math.exp((own - 0.5 - expected) / spread));
}

function suspicion({ memory, odds }: Picture, claim: Claim, cards: readonly Guess[]): number {
  if (cards.some(({ id }) => !hasSeen(memory, claim.seat, id))) return claim.about === 'exchange' ? 0.95 : 0.6;
  const tested = memory.pastClaims.filter(
    (past) => past.bluff !== null && past.claim.seat !== memory.seat && isLike(past, claim.about, cards.length),
  );
  const usual = learnt(
    stretchOf(claim.about, cards.length) - BENEFIT_OF_THE_DOUBT,
    tested.map(({ bluff }) => bluff === true),
  );
  // The fewer copies of the wanted value are unaccounted for, the likelier a bluff.
  const wanted = claim.about === 'exchange' ? cards.find(({ known }) => known)?.value : claim.named;
  const plenty = wanted ? (odds[wanted - 1] ?? 0) * odds.length : 1;
  const honest = (1 - usual) * plenty ** cards.filter(({ known }) => !known).length;
  return usual / (usual + honest);
}

/** Builds sets, presses whoever leads the match, and learns how often this table bluffs and challenges. */
export const expert: TemperamentOf = (picture) => {
  const { own, rivals, memory, view } = picture;
  const lastTurn = memory.screamer !== null || view.deck.count <= rivals.length;
  const threat = ({ seat, sum: campsite }: Rival): number =>
    Math.exp(-((memory.totals[seat] ?? 0) + (seat === memory.screamer ? -10 : campsite / 2)) / TELLING_LEAD);
  const threats = sum(rivals.map(threat));
  const risks = new Map<string, number>();
  const usualRisk = (about: Claim['about'], size: number): number => {
    const key = `${about} ${size}`;
    const risk =
      risks.get(key) ??
      learnt(
        Math.min(1, stretchOf(about, size) + CAUTION),
        memory.pastClaims
          .filter((past) => isLike(past, about, size) && past.challenger !== memory.seat)
          .map(({ challenger }) => challenger !== null),
      );
    risks.set(key, risk);
    return risk;
  };
  const isOpenSecret = ({ id, faceUp }: Guess): boolean =>
    !faceUp && rivals.some(({ seat }) => hasSeen(memory, seat, id));
  return {
    burden: lastTurn ? sumOf : burden,
    spite: (rival) => (SPITE * threat(rival)) / threats,
    risk: (about, cards) => (cards.some(isOpenSecret) ? 0.9 : usualRisk(about, cards.length)),
    suspicion: (claim, cards) => suspicion(picture, claim, cards),
    screams: () => rivals.reduce((chance, rival) => chance * staysAbove(sumOf(own), rival), 1) >= SURE_ENOUGH_TO_SCREAM,
  };
};
