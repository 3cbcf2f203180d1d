import { anyGame, type Game } from '../engine/game';
import { scream } from './scream';
import { scrummy } from './scrummy';
import { scruples } from './scruples';
import { sheet } from './sheet';

export const GAMES: readonly Game[] = [anyGame(scruples), anyGame(scrummy), anyGame(scream), anyGame(sheet)];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
