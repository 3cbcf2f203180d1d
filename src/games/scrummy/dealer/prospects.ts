import { clamp, range, sum, updated } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import { HAND_SIZE, HIGHEST_CARD, without } from '../rules/cards';
import { nextFits } from '../rules/lay-off';
import type { Meld } from '../rules/melds';
import type { Options } from '../rules/options';
import { type Promises, promiseOf } from './promise';

// How the expert judges the end of a turn. The weights were tuned by play against casual and random bots.

/** The most that one point which may be dealt later adds to the chance of winning. */
const LATER_POINT = 0.0022;
/** Points dealt a turn, as shares of the target: at a brisk table, and as assumed for the first few turns. */
const BRISK_PACE = 0.055;
const USUAL_PACE = 1 / 30;
const FIRST_TURNS = 6;
const MELD_WEIGHT = 0.55;
const LAY_OFF_WEIGHT = 0.3;
/** In points that may be dealt later. */
const NEW_CARD = 3;

export const ANY_CARD = range(HIGHEST_CARD + 1);

/** A meld that can still grow, with the cards that would fit it next. */
export interface Opening {
  readonly id: number;
  readonly owner: Seat;
  readonly meld: Meld;
  readonly fits: readonly (readonly number[])[];
}

/** What stays the same while a turn is thought through. */
export interface Setting {
  readonly options: Options;
  readonly me: Seat;
  /** From the left. */
  readonly rivals: readonly Seat[];
  readonly promises: Promises;
  /** See `patienceAt`. */
  readonly patience: number;
}

/** The turn as it would stand, in numbers. */
export interface Turn {
  /** Lowest first. */
  readonly hand: readonly number[];
  /** A number that may not be discarded. */
  readonly kept: number | null;
  readonly points: readonly number[];
  readonly openings: readonly Opening[];
}

/**
 * What one point that may be dealt later adds to the chance of winning. At a brisk table the leader is soon pulled
 * back, so cards are best kept for a late blow. At a slow one a lead lasts, and keeping them only wastes turns.
 */
export function patienceAt(points: readonly number[], turns: number, target: number): number {
  const pace = (sum(points) / target + USUAL_PACE * FIRST_TURNS) / (turns + FIRST_TURNS);
  return LATER_POINT * clamp(pace / BRISK_PACE, 0, 1) ** 3;
}

export function opening(id: number, owner: Seat, meld: Meld): Opening {
  return { id, owner, meld, fits: nextFits(meld, ANY_CARD) };
}

export function plus(points: readonly number[], seat: Seat, more: number): number[] {
  return updated(points, seat, (score) => score + more);
}

/** Roughly the chance of winning from these scores. A lead is soon lost, so it counts for little until the very end. */
export function winningChance({ options, me, rivals }: Setting, points: readonly number[]): number {
  const mine = points[me] ?? 0;
  const theirs = rivals.map((seat) => points[seat] ?? 0);
  const toGo = options.target - Math.max(mine, ...theirs);
  if (toGo <= 0) {
    return theirs.some((score) => score < mine) ? 0 : 1 / (1 + theirs.filter((score) => score === mine).length);
  }
  const doubt = 35 + 7 * Math.sqrt(toGo);
  return 1 / (1 + sum(theirs.map((score) => Math.exp((mine - score) / doubt))));
}

/** The best card to end the turn with, and what the match is then worth. */
export function bestDiscard(setting: Setting, turn: Turn): { readonly card: number; readonly worth: number } {
  const { options, promises, patience } = setting;
  const { hand, kept, points } = turn;
  const now = winningChance(setting, points);
  const allowed = hand.length === 1 || kept === null ? hand : without(hand, [kept]);
  const first = allowed[0] ?? 0;
  if (Math.max(...points) >= options.target) return { card: first, worth: now };
  const cardsKept = Math.max(0, hand.length - 1);
  const refill = cardsKept === 0 || options.refill === 'every-turn' ? NEW_CARD * (HAND_SIZE - cardsKept) : 0;
  if (hand.length === 0) return { card: first, worth: now + patience * refill };

  const { fitting, victims } = fitsInHand(setting, turn);
  let best = { card: first, worth: Number.NEGATIVE_INFINITY };
  for (const card of allowed) {
    const victim = victims.get(card);
    const chance = victim === undefined ? now : winningChance(setting, plus(points, victim, card));
    const rest = without(hand, [card]);
    const layOffs = sum(rest.filter((each) => fitting.has(each)));
    const worth = chance + patience * (MELD_WEIGHT * promiseOf(promises, rest) + LAY_OFF_WEIGHT * layOffs + refill);
    if (worth > best.worth) best = { card, worth };
  }
  return best;
}

/** The numbers in hand that fit some meld, and on whom the next player would lay each off if it were discarded. */
function fitsInHand(
  { rivals }: Setting,
  { hand, points, openings }: Turn,
): { fitting: Set<number>; victims: Map<number, Seat> } {
  const fitting = new Set<number>();
  const victims = new Map<number, Seat>();
  for (const { owner, fits } of openings) {
    for (const [card = -1] of fits) {
      if (!hand.includes(card)) continue;
      fitting.add(card);
      const victim = victims.get(card);
      const isLikelier = victim === undefined || (points[owner] ?? 0) < (points[victim] ?? 0);
      if (owner !== rivals[0] && isLikelier) victims.set(card, owner);
    }
  }
  return { fitting, victims };
}
