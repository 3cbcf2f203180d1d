import type { Game } from '../../engine/game';
import type { Deck } from './dealer/cards';
import { SEATS } from './rules/seats';
import type { Scruples } from './rules/state';

export const scruples: Game<Scruples, Deck> = {
  id: 'scruples',
  name: 'Scruples',
  seats: SEATS,
  lowestWins: true,
  loadReferee: async () => (await import('./rules')).referee,
  loadDealer: async () => (await import('./dealer')).dealer,
};
