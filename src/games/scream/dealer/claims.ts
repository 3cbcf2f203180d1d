import { sum } from '../../../engine/lists';
import type { Challenge } from '../rules/challenge';
import { judgeExchange } from '../rules/exchange';
import type { Claim } from './stages';

/** Whether a claim would be true of cards with these values. */
export function isClaimTrue({ about, named }: Pick<Claim, 'about' | 'named'>, values: readonly number[]): boolean {
  switch (about) {
    case 'exchange':
      return judgeExchange(values.map((value) => ({ value, faceUp: false }))) !== 'bluff';
    case 'name':
      return sum(values) === named;
    case 'high':
      return sum(values) >= 8;
    case 'odd':
      return sum(values) % 2 === 1;
    case 'pair':
      return sum(values) <= 10;
  }
}

/** The referee tells only an exchange from an action. */
export function claimKindOf({ about }: Claim): Challenge['claim'] {
  return about === 'exchange' ? about : 'action';
}
