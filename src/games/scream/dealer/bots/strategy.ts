import type { Random } from '../../../../engine/random';
import type { Claim } from '../stages';
import type { CardEstimate, Rival, TableEstimate } from './estimate';

/** The estimates in which the bot levels differ. Every level compares its moves in the same way, in points. */
export interface Strategy {
  /** How bad it is to hold these cards, in points. */
  cost(cards: readonly CardEstimate[]): number;
  /** What a point added to this rival's campsite is worth. */
  attackWeight(rival: Rival): number;
  /** The chance that this claim of its own would be challenged. `truth` is the chance that it is true. */
  challengeChance(about: Claim['about'], cards: readonly CardEstimate[], truth: number): number;
  /** The chance that it gives a claim of its own, where that is not the true one. */
  trust?(truth: number): number;
  /** The chance that a rival's claim is a bluff, where what it has seen does not settle that. */
  bluffChance(claim: Claim, cards: readonly CardEstimate[]): number;
  /** How many points better it is to scream than to play a turn; negative if it is worse. */
  screamAdvantage(): number;
}

export type StrategyOf = (estimate: TableEstimate, moodRandom: Random) => Strategy;
