import { clamp, range, sum, updated } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import { HAND_SIZE, HIGHEST_CARD, without } from '../../rules/cards';
import { nextFits } from '../../rules/lay-off';
import type { Meld } from '../../rules/melds';
import type { Options } from '../../rules/options';
import { handPotential, type PotentialTables } from './hand-potential';

// How the expert rates the end of a turn. A `worth` is the chance of winning from the scores, plus a little for the points
// that the cards kept may give to others later. The weights were tuned by play against casual and random bots.

/** The upper limit of `laterPointWorthAt`. */
const MOST_LATER_POINT_WORTH = 0.0022;
/** Points laid a turn, as shares of the target: in a fast match, and as assumed for the first few turns. */
const FAST_PACE = 0.055;
const USUAL_PACE = 1 / 30;
const FIRST_TURNS = 6;
const MELD_WEIGHT = 0.55;
const LAY_OFF_WEIGHT = 0.3;
/** What each card of a refill is worth, in points that may be laid later. */
const NEW_CARD_WORTH = 3;

export const CARD_NUMBERS = range(HIGHEST_CARD + 1);

/** A meld that can still grow, with the cards that would fit it next. */
export interface OpenMeld {
  readonly id: number;
  readonly owner: Seat;
  readonly meld: Meld;
  readonly fits: readonly (readonly number[])[];
}

/** What stays the same during the search of one turn. */
export interface SearchContext {
  readonly options: Options;
  readonly me: Seat;
  /** The other players, starting with the next to play. */
  readonly rivals: readonly Seat[];
  readonly potentials: PotentialTables;
  /** See `laterPointWorthAt`. */
  readonly laterPointWorth: number;
}

/** The turn as it would be after some choices. Cards are numbers, with no suits. */
export interface ImaginedTurn {
  /** Lowest first. */
  readonly hand: readonly number[];
  /** The number just taken from the discards, which may not be discarded. */
  readonly justTaken: number | null;
  readonly points: readonly number[];
  readonly openMelds: readonly OpenMeld[];
}

/**
 * What one point that may be laid later adds to the chance of winning. In a fast match a lead is soon lost, so cards
 * are best kept until near the end. In a slow one a lead lasts, and keeping them only wastes turns.
 */
export function laterPointWorthAt(points: readonly number[], turns: number, target: number): number {
  const pace = (sum(points) / target + USUAL_PACE * FIRST_TURNS) / (turns + FIRST_TURNS);
  return MOST_LATER_POINT_WORTH * clamp(pace / FAST_PACE, 0, 1) ** 3;
}

export function openMeld(id: number, owner: Seat, meld: Meld): OpenMeld {
  return { id, owner, meld, fits: nextFits(meld, CARD_NUMBERS) };
}

export function withPoints(points: readonly number[], seat: Seat, more: number): number[] {
  return updated(points, seat, (score) => score + more);
}

/** The lead that makes a player nearly three times as likely to win, by the points left to the target. Tuned for play. */
function playingSpread(toGo: number): number {
  return 35 + 7 * Math.sqrt(toGo);
}

export type Contest = Pick<SearchContext, 'options' | 'me' | 'rivals'>;

/** Roughly the chance of winning from these scores. A lead is soon lost, so it counts for little until the very end. */
export function winningChance(
  { options, me, rivals }: Contest,
  points: readonly number[],
  spreadAt = playingSpread,
): number {
  const mine = points[me] ?? 0;
  const theirs = rivals.map((seat) => points[seat] ?? 0);
  const toGo = options.target - Math.max(mine, ...theirs);
  if (toGo <= 0) {
    return theirs.some((score) => score < mine) ? 0 : 1 / (1 + theirs.filter((score) => score === mine).length);
  }
  const spread = spreadAt(toGo);
  return 1 / (1 + sum(theirs.map((score) => Math.exp((mine - score) / spread))));
}

function discardable({ hand, justTaken }: ImaginedTurn): readonly number[] {
  return hand.length === 1 || justTaken === null ? hand : without(hand, [justTaken]);
}

/** The best card to end the turn with, of those `allowed`, and the worth of ending it so. */
export function bestDiscard(
  context: SearchContext,
  turn: ImaginedTurn,
  allowed: readonly number[] = discardable(turn),
): { readonly card: number; readonly worth: number } {
  const { options, potentials, laterPointWorth } = context;
  const { hand, points } = turn;
  const now = winningChance(context, points);
  const first = allowed[0] ?? 0;
  if (Math.max(...points) >= options.target) return { card: first, worth: now };
  const cardsKept = Math.max(0, hand.length - 1);
  const refill = cardsKept === 0 || options.refill === 'every-turn' ? NEW_CARD_WORTH * (HAND_SIZE - cardsKept) : 0;
  if (hand.length === 0) return { card: first, worth: now + laterPointWorth * refill };

  const { fitting, receivers } = fitsInHand(context, turn);
  let best = { card: first, worth: Number.NEGATIVE_INFINITY };
  for (const card of allowed) {
    const receiver = receivers.get(card);
    const chance = receiver === undefined ? now : winningChance(context, withPoints(points, receiver, card));
    const rest = without(hand, [card]);
    const layOffs = sum(rest.filter((each) => fitting.has(each)));
    const worth =
      chance + laterPointWorth * (MELD_WEIGHT * handPotential(potentials, rest) + LAY_OFF_WEIGHT * layOffs + refill);
    if (worth > best.worth) best = { card, worth };
  }
  return best;
}

/** The numbers in hand that fit some meld, and on whom the next player would lay each off if it were discarded. */
export function fitsInHand(
  { rivals }: SearchContext,
  { hand, points, openMelds }: ImaginedTurn,
): { fitting: Set<number>; receivers: Map<number, Seat> } {
  const fitting = new Set<number>();
  const receivers = new Map<number, Seat>();
  for (const { owner, fits } of openMelds) {
    for (const [card = -1] of fits) {
      if (!hand.includes(card)) continue;
      fitting.add(card);
      const receiver = receivers.get(card);
      const isLikelier = receiver === undefined || (points[owner] ?? 0) < (points[receiver] ?? 0);
      if (owner !== rivals[0] && isLikelier) receivers.set(card, owner);
    }
  }
  return { fitting, receivers };
}
