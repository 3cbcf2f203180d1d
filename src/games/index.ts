import type { Game } from '../engine/game';
import { scream } from './scream';
import { scruples } from './scruples';

export const GAMES: readonly Game[] = [scruples, scream];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
