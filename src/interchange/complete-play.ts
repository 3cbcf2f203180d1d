import { ownGame } from '../records/own-games';
import type { Play, PlayPlayer } from './play';
import { settled } from './winners';

/** With its winners, and a name for everyone. */
export function completed(play: Play): Play {
  const { players, ...rest } = settled(play, ownGame(play.game)?.lowestWins ?? play.lowestWins ?? false);
  const named = (player: PlayPlayer): PlayPlayer =>
    player.name ? player : { ...player, name: 'Guest', nameless: true };
  return { ...rest, players: players.map(named) };
}
