import type { Seat } from '../../../engine/table';
import type { Options } from './options';

export interface Challenge {
  readonly seat: Seat;
  readonly challenger: Seat;
  readonly claim: 'exchange' | 'action';
  readonly bluff: boolean;
}

/** To shed a card is to move it from your campsite to the bottom of the discards, without turning it over. */
export interface Consequence {
  readonly seat: Seat;
  readonly does:
    | 'may-shed'
    | 'may-shed-another'
    | 'draws-penalty'
    | 'takes-cards-back'
    | 'finishes-exchange'
    | 'loses-action'
    | 'uses-action';
}

/** Who does what after a challenge, in order. */
export function consequencesOf(challenge: Challenge, stakes: Options['actionStakes']): Consequence[] {
  const { seat, challenger, claim, bluff } = challenge;
  const rewardsAndPenalties: Consequence[] = bluff
    ? [{ seat: challenger, does: 'may-shed' }]
    : [
        { seat: challenger, does: 'draws-penalty' },
        { seat, does: 'may-shed-another' },
      ];
  if (claim === 'exchange')
    return [...rewardsAndPenalties, { seat, does: bluff ? 'takes-cards-back' : 'finishes-exchange' }];
  const actionOutcome = stakes === 'full' ? rewardsAndPenalties : [];
  return bluff
    ? [{ seat, does: 'loses-action' }, { seat, does: 'draws-penalty' }, ...actionOutcome]
    : [...actionOutcome, { seat, does: 'uses-action' }];
}
