import type { DeckMatch } from '../../../../game-kit/match-props';
import type { Deck } from '../../dealer/cards';
import type { Move } from '../../dealer/schemas';
import type { Scruples } from '../../rules/state';

export type DealtMatch = DeckMatch<Scruples, Deck>;

export function isOffered({ offers }: DealtMatch, type: Move['type']): boolean {
  return offers.some(({ moves }) => moves.some((move) => move.type === type));
}

/** Plays the move for whoever may move: only one seat can at a time. */
export function play(match: DealtMatch, move: Move): void {
  const [offer] = match.offers;
  if (offer) match.move({ seat: offer.seat, move });
}
