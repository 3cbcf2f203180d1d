import type { Game } from '../../engine/game';
import { OWN_GAMES } from '../../records/own-games';
import type { ScreamDeck } from './dealer';
import { SEATS } from './rules/cards';
import type { Scream } from './rules/referee';

export const scream: Game<Scream, ScreamDeck> = {
  ...OWN_GAMES.scream,
  seats: SEATS,
  loadReferee: async () => (await import('./rules')).referee,
  loadDealer: async () => (await import('./dealer')).dealer,
};
