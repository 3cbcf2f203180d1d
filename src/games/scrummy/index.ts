import type { Game } from '../../engine/game';
import type { Scrummy } from './rules/referee';
import { SEATS } from './rules/seats';

export const scrummy: Game<Scrummy> = {
  id: 'scrummy',
  name: 'Scrummy',
  seats: SEATS,
  lowestWins: true,
  loadReferee: async () => (await import('./rules')).referee,
};
