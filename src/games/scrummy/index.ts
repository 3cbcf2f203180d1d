import type { Game } from '../../engine/game';
import type { ScrummyDeck } from './dealer/contract';
import type { Scrummy } from './rules/referee';
import { SEATS } from './rules/seats';

export const scrummy: Game<Scrummy, ScrummyDeck> = {
  id: 'scrummy',
  name: 'Scrummy',
  seats: SEATS,
  lowestWins: true,
  loadReferee: async () => (await import('./rules')).referee,
  loadDealer: async () => (await import('./dealer')).dealer,
};
