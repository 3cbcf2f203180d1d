import type { Game } from '../engine/game';
import type { RuleSet } from '../engine/position';
import type { Accent, DeckScreens, GameScreens, MatchScreens } from './game-screens';

/** A game with all that a match of it needs. Beside real cards the dealer and its screens stay unloaded. */
export interface LoadedGame {
  readonly game: Game;
  readonly accent: Accent;
  readonly ruleSet: RuleSet;
  readonly caption: GameScreens['caption'];
  readonly screens: MatchScreens;
  readonly deck: DeckScreens | null;
}
