import { sum } from '../../../../engine/lists';
import { hasSeen } from '../cards';
import type { Claim, PastClaim } from '../steps';
import { type Guess, type Picture, type Rival, sumOf } from './picture';
import { stretchOf, type TemperamentOf } from './temperament';

export const T = {
  card: 4,
  twin: 0.45,
  hidden: 0.5,
  unknown: 0.5,
  spite: 0.7,
  spread: 20,
  sure: 0.6,
  gain: 5,
  prior: 2,
  risk: 0.2,
  susp: -0.15,
  big: 0,
};

function isLike({ claim }: PastClaim, about: Claim['about'], size: number): boolean {
  return claim.about === about && Math.min(claim.cards.length, 4) === Math.min(size, 4);
}

/** A first guess, corrected by what this table has been seen to do. */
function learnt(guess: number, outcomes: readonly boolean[]): number {
  return (guess * T.prior + outcomes.filter(Boolean).length) / (T.prior + outcomes.length);
}

/** Equal cards leave together, face-down ones can be claimed, and a card never seen can be neither. */
function burden(cards: readonly Guess[]): number {
  let total = 0;
  let met = 0;
  for (const { value, known, faceUp } of cards) {
    const twin = known && (met & (1 << value)) !== 0;
    if (known) met |= 1 << value;
    total += (value + T.card) * (twin ? T.twin : 1) + (faceUp ? T.hidden : 0) + (known ? 0 : T.unknown);
  }
  return total;
}

/** The chance that a rival ends no lower than this sum after one last turn. */
function staysAbove(own: number, { cards, sum: theirs }: Rival): number {
  const spread = 1.5 + 1.5 * Math.sqrt(cards.filter(({ known }) => !known).length);
  const expected = theirs - Math.min(T.gain + cards.length, theirs / 2);
  return 1 / (1 + Math.exp((own - 0.5 - expected) / spread));
}

function suspicion({ memory, odds }: Picture, claim: Claim, cards: readonly Guess[]): number {
  if (cards.some(({ id }) => !hasSeen(memory, claim.seat, id))) return claim.about === 'exchange' ? 0.95 : 0.6;
  const tested = memory.pastClaims.filter(
    (past) => past.bluff !== null && past.claim.seat !== memory.seat && isLike(past, claim.about, cards.length),
  );
  const usual = learnt(
    stretchOf(claim.about, cards.length) + T.susp,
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
    Math.exp(-((memory.totals[seat] ?? 0) + (seat === memory.screamer ? -10 : campsite / 2)) / T.spread);
  const threats = sum(rivals.map(threat));
  const risks = new Map<string, number>();
  const usualRisk = (about: Claim['about'], size: number): number => {
    const key = `${about} ${size}`;
    const risk =
      risks.get(key) ??
      learnt(
        Math.min(1, stretchOf(about, size) + T.risk),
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
    spite: (rival) => (T.spite * threat(rival)) / threats,
    risk: (about, cards) =>
      cards.some(isOpenSecret) ? 0.9 : usualRisk(about, cards.length) + (cards.length > 3 ? T.big : 0),
    suspicion: (claim, cards) => suspicion(picture, claim, cards),
    screams: () => rivals.reduce((chance, rival) => chance * staysAbove(sumOf(own), rival), 1) >= T.sure,
  };
};
