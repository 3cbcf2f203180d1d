import { range } from '../../../../engine/lists';
import { present, type Seat } from '../../../../engine/table';
import type { DeckMatch } from '../../../../game-kit/match-props';
import type { Flight } from '../../../../ui/flights';
import type { ScrummyDeck } from '../../dealer/contract';
import { numberOf } from '../../dealer/deck';
import type { Scrummy } from '../../rules/referee';
import { playFlights } from '../flights';

const SHUFFLE_FLIGHTS = 5;

export function deckFlights(match: DeckMatch<Scrummy, ScrummyDeck>): Flight[] {
  const placeOf = (seat: Seat): string => (seat === match.viewer ? 'hand' : `seat-${seat}`);
  const fromStock = (seat: Seat): Flight => ({ from: 'stock', to: placeOf(seat) });
  const seen = (match.lastStep?.seen ?? []).flatMap((each): Flight[] => {
    switch (each.type) {
      case 'dealt':
        return range(3).flatMap(() => present(match.state.table).map(fromStock));
      case 'drew':
        return [fromStock(each.seat)];
      case 'refilled':
        return range(each.count).map(() => fromStock(each.seat));
      case 'took':
        return [{ from: 'discards', to: placeOf(each.seat), face: numberOf(each.card) }];
      case 'discarded':
        return [{ from: placeOf(each.seat), to: 'discards', face: numberOf(each.card) }];
      case 'rebuilt':
        return range(SHUFFLE_FLIGHTS).map(() => ({ from: 'discards', to: 'stock' }));
      default:
        return [];
    }
  });
  return [...playFlights(match, placeOf), ...seen];
}
