import type { Game } from '../../engine/game';
import type { ScreamDeck } from './dealer';
import { SEATS } from './rules/cards';
import type { Scream } from './rules/referee';

export const scream: Game<Scream, ScreamDeck> = {
  id: 'scream',
  name: 'Scream!',
  seats: SEATS,
  lowestWins: true,
  loadReferee: async () => (await import('./rules')).referee,
  loadDealer: async () => (await import('./dealer')).dealer,
};
