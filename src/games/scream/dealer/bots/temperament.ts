import type { Random } from '../../../../engine/random';
import type { Claim } from '../steps';
import type { Guess, Picture, Rival } from './picture';

/** The judgements in which bots differ. All weigh their options in the same way, in points. */
export interface Temperament {
  /** How bad it is to hold these cards. */
  burden(cards: readonly Guess[]): number;
  /** What a point added to this rival's campsite is worth. */
  spite(rival: Rival): number;
  /** The chance that this claim of its own would be challenged. */
  risk(about: Claim['about'], cards: readonly Guess[]): number;
  /** The chance that a rival's claim is a bluff, where what it has seen does not settle that. */
  suspicion(claim: Claim, cards: readonly Guess[]): number;
  /** Whether it would rather scream than play a turn. */
  screams(): boolean;
}

export type TemperamentOf = (picture: Picture, whim: Random) => Temperament;

/** A rival's claim is a little less likely to be a bluff than it sounds, and one's own more likely to be challenged. */
export const BENEFIT_OF_THE_DOUBT = 0.15;
export const CAUTION = 0.2;

/** How far-fetched a claim sounds, from 0 to 1. */
export function stretchOf(about: Claim['about'], size: number): number {
  if (about !== 'exchange') return { name: 0.45, high: 0.25, odd: 0.3, pair: 0.4 }[about];
  return [0.25, 0.6, 0.85][size - 2] ?? 0.95;
}
