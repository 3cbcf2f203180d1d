import type { GameScreens } from '../ui/game-screens';

const SCREENS: readonly GameScreens[] = [];

export function findScreens(id: string): GameScreens | undefined {
  return SCREENS.find((screens) => screens.id === id);
}
