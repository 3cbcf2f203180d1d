import type { Random } from '../../../../engine/random';
import type { Claim } from '../stages';
import type { CardEstimate, Rival, TableEstimate } from './estimate';

/** The estimates in which the bot levels differ. Every level compares its moves in the same way, in points. */
export interface Strategy {
  /** How bad it is to hold these cards, in points. */
  cost(cards: readonly CardEstimate[]): number;
  /** What a point added to this rival's campsite is worth. */
  attackWeight(rival: Rival): number;
  /** The chance that this claim of its own would be challenged. */
  challengeChance(about: Claim['about'], cards: readonly CardEstimate[]): number;
  /** The chance that a rival's claim is a bluff, where what it has seen does not settle that. */
  bluffChance(claim: Claim, cards: readonly CardEstimate[]): number;
  /** Whether it would rather scream than play a turn. */
  screams(): boolean;
}

export type StrategyOf = (estimate: TableEstimate, moodRandom: Random) => Strategy;

/** Taken off the implausibility of a rival's claim, to give the chance that it is a bluff. */
export const BLUFF_DISCOUNT = 0.15;
/** Added to the implausibility of the bot's own claim, to give the chance that it is challenged. */
export const CHALLENGE_MARGIN = 0.2;

/** How unlikely a claim of this many cards sounds, from 0 to 1. */
export function implausibilityOf(about: Claim['about'], size: number): number {
  if (about !== 'exchange') return { name: 0.45, high: 0.25, odd: 0.3, pair: 0.4 }[about];
  return [0.25, 0.6, 0.85][size - 2] ?? 0.95;
}
