import type { Game } from '../../engine/game';
import { SEATS } from './rules/cards';
import type { Scream } from './rules/referee';

export const scream: Game<Scream> = {
  id: 'scream',
  name: 'Scream!',
  seats: SEATS,
  lowestWins: true,
  loadReferee: async () => (await import('./rules')).referee,
};
