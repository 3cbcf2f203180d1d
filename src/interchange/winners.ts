import { placesOf } from '../engine/places';
import type { Play } from './play';

/** Lower is better; someone without a score comes last. */
function scoreStanding(score: number | null, lowestWins: boolean): number {
  if (score === null) return Number.POSITIVE_INFINITY;
  return lowestWins ? score : -score;
}

/** Lets the scores decide where the file did not. Ties share the win, and nobody wins without a score. */
export function settled(play: Play, lowestWins: boolean): Play {
  if (play.decided) return play;
  const best = Math.min(...play.players.map(({ score }) => scoreStanding(score, lowestWins)));
  const players = play.players.map((player) => ({
    ...player,
    winner: player.score !== null && scoreStanding(player.score, lowestWins) === best,
  }));
  return { ...play, players };
}

/** Winners come first; the rest follow by the file's places, else by score. With no winner there is no order to work out. */
export function placesIn({ players }: Play, lowestWins: boolean): (number | null)[] {
  if (!players.some(({ winner }) => winner)) return players.map(({ place }) => place ?? null);
  return placesOf(
    players.map(({ winner, place, score }) => {
      if (winner) return [0];
      return place ? [1, place] : [2, scoreStanding(score, lowestWins)];
    }),
  );
}

/** Positive where a play's winners show that low scores are good, negative for high ones. */
export function leaning({ players, lowestWins }: Play): number {
  if (lowestWins !== undefined) return lowestWins ? 1 : -1;
  const won = players.find(({ winner }) => winner)?.score;
  const lost = players.find(({ winner, score }) => !winner && score !== null)?.score;
  return typeof won === 'number' && typeof lost === 'number' ? Math.sign(lost - won) : 0;
}
