import type { DeckMatch } from '../../../../game-kit/match-props';
import type { Deck } from '../../dealer/cards';
import type { Move } from '../../dealer/entries';
import type { Scruples } from '../../rules/state';

export type Match = DeckMatch<Scruples, Deck>;

export function isOffered({ offers }: Match, type: Move['type']): boolean {
  return offers.some(({ moves }) => moves.some((move) => move.type === type));
}

/** Only one seat has moves at a time, so it need not be named. */
export function play(match: Match, move: Move): void {
  const [offer] = match.offers;
  if (offer) match.move({ seat: offer.seat, move });
}
