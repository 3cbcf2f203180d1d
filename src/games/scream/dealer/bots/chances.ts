import { hasSeen } from '../cards';
import type { Claim, PastClaim } from '../stages';
import { type CardEstimate, chanceClaimIsTrue, type Rival, sumOf, type TableEstimate } from './estimate';

// The chances that the expert plays by and the coach quotes. Each is a logistic model: the weights are log odds, fitted
// to matches among bots. `npm run bench -- coach.bench` checks that they are still honest.

export type ClaimKind = Exclude<Claim['about'], 'exchange'> | 'two' | 'three' | 'more';

const BLUFF = {
  kind: { two: -2.76, three: -6.48, more: -4.42, name: -3.1, high: -1.03, odd: -1.68, pair: -2.74 },
  /** Times the logarithm of the chance that cards picked at random would fit the claim. */
  atRandom: -1.22,
  /** Times the logarithm of how many cards the claimant has that we have not seen: more are likelier to hold a fit. */
  unseenCards: -0.71,
  /** The claimant has not seen all of the claimed cards. */
  blind: 2.27,
  /** For each claimed card that was drawn and kept, as people keep what goes with their other cards. */
  kept: -0.86,
  /** Times the log odds of a bluff among this claimant's challenged claims. */
  record: 0.5,
};

const CHALLENGE = {
  kind: { two: -0.88, three: 0.46, more: 3.4, name: -1.18, high: -1.69, odd: -2.3, pair: -1.25 },
  /** A rival has seen the cards, and they do not fit the claim. */
  seenToBeFalse: 5.15,
  /** Times the logarithm of the number of rivals. */
  rivals: 0.5,
  /** Times the log odds of a challenge among this table's claims of the same kind. */
  record: 0.65,
};

/** That one rival ends no lower than the screamer. `own` and `theirs` are times the square root of a campsite's sum. */
const STAYS_ABOVE = { base: -0.1, own: -1.24, theirs: 0.44, cards: 0.8, unseenCards: -0.42, rivals: 0.2 };

/** For each rival: the chance that their last turn does not spoil the scream by adding to the screamer's cards. */
const LEFT_ALONE = 0.98;

function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Two outcomes of each kind are added, so that a short record says little. */
function logOddsOf(outcomes: readonly boolean[]): number {
  const happened = outcomes.filter(Boolean).length;
  return Math.log((happened + 2) / (outcomes.length - happened + 2));
}

export function kindOfClaim(about: Claim['about'], size: number): ClaimKind {
  if (about !== 'exchange') return about;
  return size === 2 ? 'two' : size === 3 ? 'three' : 'more';
}

/** The claims of this seat that were turned over in this match: true for each bluff. */
export function bluffRecord(pastClaims: readonly PastClaim[], seat: number): boolean[] {
  return pastClaims.flatMap(({ claim, bluff }) => (claim.seat === seat && bluff !== null ? [bluff] : []));
}

export function isBlindClaim({ memory }: TableEstimate, claim: Claim): boolean {
  return claim.cards.some((card) => !hasSeen(memory, claim.seat, card));
}

/** That a rival's claim is a bluff, where the cards seen so far do not settle it. */
export function chanceOfBluff(estimate: TableEstimate, claim: Claim, cards: readonly CardEstimate[]): number {
  const { memory, rivals } = estimate;
  const campsite = rivals.find(({ seat }) => seat === claim.seat)?.cards ?? cards;
  const unseen = campsite.filter(({ known }) => !known);
  return chanceOf(
    BLUFF.kind[kindOfClaim(claim.about, cards.length)] +
      BLUFF.atRandom * Math.log(chanceClaimIsTrue(estimate, claim, cards)) +
      BLUFF.unseenCards * Math.log(Math.max(1, unseen.length)) +
      BLUFF.blind * Number(isBlindClaim(estimate, claim)) +
      BLUFF.kept * cards.filter(({ id, known }) => !known && memory.kept.includes(id)).length +
      BLUFF.record * logOddsOf(bluffRecord(memory.pastClaims, claim.seat)),
  );
}

/** That one's own claim of this kind is challenged. */
export function chanceOfChallenge({ memory, rivals }: TableEstimate, kind: ClaimKind, seenToBeFalse: boolean): number {
  const similar = memory.pastClaims.filter(
    ({ claim, challenger }) => challenger !== memory.seat && kindOfClaim(claim.about, claim.cards.length) === kind,
  );
  return chanceOf(
    CHALLENGE.kind[kind] +
      CHALLENGE.seenToBeFalse * Number(seenToBeFalse) +
      CHALLENGE.rivals * Math.log(rivals.length) +
      CHALLENGE.record * logOddsOf(similar.map(({ challenger }) => challenger !== null)),
  );
}

/** That a scream made now is still the lowest after everyone's last turn. */
export function chanceScreamHolds({ own, rivals }: TableEstimate): number {
  const staysAbove = ({ cards, sum }: Rival): number =>
    chanceOf(
      STAYS_ABOVE.base +
        STAYS_ABOVE.own * Math.sqrt(sumOf(own)) +
        STAYS_ABOVE.theirs * Math.sqrt(sum) +
        STAYS_ABOVE.cards * cards.length +
        STAYS_ABOVE.unseenCards * cards.filter(({ known }) => !known).length +
        STAYS_ABOVE.rivals * rivals.length,
    );
  return rivals.reduce((chance, rival) => chance * LEFT_ALONE * staysAbove(rival), 1);
}
