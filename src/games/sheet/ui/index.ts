import { t } from '@lingui/core/macro';
import type { GameScreens } from '../../../game-kit/game-screens';
import type { SheetTypes } from '../rules/sheet';

export const sheetScreens: GameScreens<SheetTypes> = {
  id: 'sheet',
  accent: 'gold',
  blurb: () => t`A plain score sheet`,
  caption({ reached: round, goal: categories }) {
    if (round === 0) return t`Being played`;
    return categories ? t`Category ${{ category: round }} of ${categories}` : t`Round ${round}`;
  },
  tools: [],
  loadMatch: async () => (await import('./match')).matchScreens,
  loadRules: async () => ({ Rules: (await import('./rules/Rules')).RulesPage }),
};
