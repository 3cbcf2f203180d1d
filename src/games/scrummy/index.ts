import type { Game } from '../../engine/game';
import { OWN_GAMES } from '../../records/own-games';
import type { ScrummyDeck } from './dealer/contract';
import type { Scrummy } from './rules/referee';
import { SEATS } from './rules/seats';

export const scrummy: Game<Scrummy, ScrummyDeck> = {
  ...OWN_GAMES.scrummy,
  seats: SEATS,
  loadReferee: async () => (await import('./rules')).referee,
  loadDealer: async () => (await import('./dealer')).dealer,
};
