import type { Seat } from '../../../engine/table';
import type { Options } from './options';

export interface Challenge {
  readonly seat: Seat;
  readonly challenger: Seat;
  readonly claim: 'exchange' | 'action';
  readonly bluff: boolean;
}

export interface Consequence {
  readonly seat: Seat;
  readonly does:
    | 'may-shed'
    | 'may-shed-another'
    | 'draws-penalty'
    | 'keeps-slid-cards'
    | 'finishes-exchange'
    | 'loses-action'
    | 'uses-action';
}

/** Who does what after a challenge, in order. */
export function consequencesOf(challenge: Challenge, stakes: Options['actionStakes']): Consequence[] {
  const { seat, challenger, claim, bluff } = challenge;
  const atStake: Consequence[] = bluff
    ? [{ seat: challenger, does: 'may-shed' }]
    : [
        { seat: challenger, does: 'draws-penalty' },
        { seat, does: 'may-shed-another' },
      ];
  if (claim === 'exchange') return [...atStake, { seat, does: bluff ? 'keeps-slid-cards' : 'finishes-exchange' }];
  const sideBet = stakes === 'full' ? atStake : [];
  return bluff
    ? [{ seat, does: 'loses-action' }, { seat, does: 'draws-penalty' }, ...sideBet]
    : [...sideBet, { seat, does: 'uses-action' }];
}
