import { addToCount, sum } from '../../engine/lists';
import { ownGame } from '../../records/own-games';
import type { NumberedPlay, Play, PlayPlayer } from '../play';

// What only the whole table can tell about a column.

/** Places that agree with fewer of the matches than this are something else. */
const AGREEMENT = 0.8;

/** Whether those in first place have the highest score, or the lowest; or with no scores, whether they won. */
function firstPlaceHas({ players }: Play, best: (...scores: number[]) => number): boolean | undefined {
  const first = players.filter(({ place }) => place === 1);
  if (first.length === 0 || first.length === players.length) return undefined;
  if (!first.every(({ winner }) => winner)) return false;
  const scores = players.flatMap(({ score }) => score ?? []);
  return scores.length < 2 || first.every(({ score }) => score === best(...scores));
}

/** A “rank” may be the order of turns. Then, whichever way a game's scores run, the first often did not win. */
export function isTurnOrder(plays: readonly NumberedPlay[]): boolean {
  const [highest, lowest] = [new Map<string, number>(), new Map<string, number>()];
  const telling = plays.filter(({ play }) => firstPlaceHas(play, Math.max) !== undefined);
  for (const { play } of telling) {
    addToCount(highest, play.game, Number(firstPlaceHas(play, Math.max)));
    addToCount(lowest, play.game, Number(firstPlaceHas(play, Math.min)));
  }
  const agreeing = sum([...highest].map(([game, count]) => Math.max(count, lowest.get(game) ?? 0)));
  return agreeing < telling.length * AGREEMENT;
}

/** Those whose first place has not the highest score, in a game where that is not known to be right. */
export function placedAgainstScores(plays: readonly NumberedPlay[]): NumberedPlay[] {
  return plays.filter(({ play }) => firstPlaceHas(play, Math.max) === false && !ownGame(play.game));
}

/** Where every score of a table is 1 or 0, they say who won and who lost. In our own games 0 is a winning score. */
export function asWonAndLost(plays: readonly NumberedPlay[]): NumberedPlay[] | undefined {
  const scores = new Set(plays.flatMap(({ play }) => play.players.map(({ score }) => score)));
  scores.delete(null);
  if (scores.size !== 2 || !scores.has(0) || !scores.has(1) || plays.some(({ play }) => ownGame(play.game)))
    return undefined;
  const marked = (player: PlayPlayer): PlayPlayer => ({ ...player, winner: player.score === 1 });
  return plays.map(({ number, play }) => {
    const isOpen = !play.decided && play.kind !== 'none';
    return { number, play: isOpen ? { ...play, decided: true, players: play.players.map(marked) } : play };
  });
}
