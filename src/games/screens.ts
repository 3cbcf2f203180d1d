import { t } from '@lingui/core/macro';
import { memoized } from '../engine/memoize';
import { anyScreens } from '../game-kit/any-screens';
import type { GameScreens } from '../game-kit/game-screens';
import { withMessages } from '../ui/language';
import { findGame } from '.';
import { scream } from './scream';
import { screamScreens } from './scream/ui';
import { scrummy } from './scrummy';
import { scrummyScreens } from './scrummy/ui';
import { scruples } from './scruples';
import { scruplesScreens } from './scruples/ui';
import { sheet } from './sheet';
import { sheetScreens } from './sheet/ui';

const SCREENS: readonly GameScreens[] = [
  anyScreens(scruples, scruplesScreens),
  anyScreens(scrummy, scrummyScreens),
  anyScreens(scream, screamScreens),
  anyScreens(sheet, sheetScreens),
];

export const findScreens = memoized((id: string): GameScreens | undefined => {
  const found = SCREENS.find((screens) => screens.id === id);
  return found && loadingMessages(found);
});

export function gameName(id: string): string {
  return findGame(id)?.name || t`Any other game`;
}

/** Whatever of a game is loaded on demand brings the game's catalogues along. */
function loadingMessages(screens: GameScreens): GameScreens {
  const { id, tools, loadMatch, loadDeck, loadRules, loadStatistics } = screens;
  const worded =
    <T>(load: () => Promise<T>, ...more: readonly string[]) =>
    (): Promise<T> =>
      withMessages(['game-kit', id, ...more], load());
  return {
    ...screens,
    tools: tools.map((tool) => ({ ...tool, load: worded(tool.load) })),
    loadMatch: worded(loadMatch),
    loadDeck: loadDeck && worded(loadDeck),
    loadRules: worded(loadRules, `${id}-rules`),
    loadStatistics: loadStatistics && worded(loadStatistics),
  };
}
