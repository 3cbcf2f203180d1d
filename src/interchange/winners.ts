import { type Finish, rank } from '../records/ranking';
import type { Play } from './play';

/** Places and winners by seat. The scores decide where the file did not. */
export function finishesIn({ players, decided, kind }: Play, lowestWins: boolean): Finish[] {
  return rank({ seats: players, lowestWins, kind }, decided ? 'picked' : 'by-score');
}

export function settled(play: Play, lowestWins: boolean): Play {
  if (play.decided) return play;
  const finishes = finishesIn(play, lowestWins);
  return {
    ...play,
    players: play.players.map((player, seat) => ({ ...player, winner: finishes[seat]?.winner ?? false })),
  };
}

/** Positive where a play's winners show that low scores are good, negative for high ones. */
export function leaning({ players, lowestWins }: Play): number {
  if (lowestWins !== undefined) return lowestWins ? 1 : -1;
  const won = players.find(({ winner }) => winner)?.score;
  const lost = players.find(({ winner, score }) => !winner && score !== null)?.score;
  return typeof won === 'number' && typeof lost === 'number' ? Math.sign(lost - won) : 0;
}
