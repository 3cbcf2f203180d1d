import type { Game } from '../../engine/game';
import { SHEET_SEATS } from './limits';
import type { SheetTypes } from './rules/sheet';

export const sheet: Game<SheetTypes> = {
  id: 'sheet',
  name: '',
  seats: SHEET_SEATS,
  lowestWins: false,
  loadReferee: async () => (await import('./rules')).referee,
};
