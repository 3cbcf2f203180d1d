import type { GameScreens } from '../game-kit/game-screens';
import { screamScreens } from './scream/ui';
import { scrummyScreens } from './scrummy/ui';
import { scruplesScreens } from './scruples/ui';
import { sheetScreens } from './sheet/ui';

const SCREENS: readonly GameScreens[] = [scruplesScreens, scrummyScreens, screamScreens, sheetScreens];

export function findScreens(id: string): GameScreens | undefined {
  return SCREENS.find((screens) => screens.id === id);
}
