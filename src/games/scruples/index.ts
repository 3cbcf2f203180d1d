import type { Game } from '../../engine/game';
import { SEATS } from './rules/seats';
import type { Scruples } from './rules/state';

export const scruples: Game<Scruples> = {
  id: 'scruples',
  name: 'Scruples',
  seats: SEATS,
  lowestWins: true,
  loadReferee: async () => (await import('./rules')).referee,
};
