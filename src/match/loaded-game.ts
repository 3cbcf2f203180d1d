import type { Game } from '../engine/game';
import type { RuleSet } from '../engine/position';
import type { Accent, DeckScreens, MatchScreens } from '../game-kit/game-screens';
import { findGame } from '../games';
import { findScreens } from '../games/screens';

/** A game with all that a match of it needs. Beside real cards the dealer and its screens stay unloaded. */
export interface LoadedGame {
  readonly game: Game;
  readonly accent: Accent;
  readonly ruleSet: RuleSet;
  readonly screens: MatchScreens;
  readonly deck: DeckScreens | null;
}

/** Null for a game, or a digital deck, that this version does not have. */
export async function loadGame(id: string, digital: boolean): Promise<LoadedGame | null> {
  const game = findGame(id);
  const door = findScreens(id);
  if (!game || !door) return null;
  const [referee, screens, dealer = null, deck = null] = await Promise.all([
    game.loadReferee(),
    door.loadMatch(),
    digital ? game.loadDealer?.() : null,
    digital ? door.loadDeck?.() : null,
  ]);
  if (digital && !(dealer && deck)) return null;
  return { game, accent: door.accent, ruleSet: { referee, dealer }, screens, deck };
}
