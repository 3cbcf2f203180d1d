import type { LoadedGame } from '../game-kit/loaded-game';
import { findGame } from '../games';
import { findScreens } from '../games/screens';

/** Null for a game, or a digital deck, that this version does not have. */
export async function loadGame(id: string, digital: boolean): Promise<LoadedGame | null> {
  const game = findGame(id);
  const entry = findScreens(id);
  if (!game || !entry) return null;
  const [referee, screens, dealer = null, deck = null] = await Promise.all([
    game.loadReferee(),
    entry.loadMatch(),
    digital ? game.loadDealer?.() : null,
    digital ? entry.loadDeck?.() : null,
  ]);
  if (digital && !(dealer && deck)) return null;
  return { game, accent: entry.accent, caption: entry.caption, ruleSet: { referee, dealer }, screens, deck };
}
