import type { Game } from '../engine/game';
import { scream } from './scream';

export const GAMES: readonly Game[] = [scream];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
