import type { Game } from '../../engine/game';
import { OWN_GAMES } from '../../records/own-games';
import type { Deck } from './dealer/cards';
import { SEATS } from './rules/seats';
import type { Scruples } from './rules/state';

export const scruples: Game<Scruples, Deck> = {
  ...OWN_GAMES.scruples,
  seats: SEATS,
  loadReferee: async () => (await import('./rules')).referee,
  loadDealer: async () => (await import('./dealer')).dealer,
};
