import type { GameScreens } from '../ui/game-screens';
import { scruplesScreens } from './scruples/ui';

const SCREENS: readonly GameScreens[] = [scruplesScreens];

export function findScreens(id: string): GameScreens | undefined {
  return SCREENS.find((screens) => screens.id === id);
}
