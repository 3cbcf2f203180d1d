import type { GameScreens } from '../../../game-kit/game-screens';
import type { SheetTypes } from '../rules/scores';

export const sheetScreens: GameScreens<SheetTypes> = {
  id: 'sheet',
  accent: 'gold',
  blurb: 'A plain score sheet',
  tools: [],
  loadMatch: async () => (await import('./match')).matchScreens,
  loadRules: async () => (await import('./RulesPage')).RulesPage,
};
