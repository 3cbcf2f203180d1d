import type { CountedMatch } from '../records/statistics/counted-match';
import type { PlayedMatch } from './game-screens';

/** The matches that have facts and a named player. `facts` are one game's, by match. */
export function playedMatches(counted: readonly CountedMatch[], facts: ReadonlyMap<string, unknown>): PlayedMatch[] {
  return counted
    .filter(({ result, participants }) => facts.has(result.id) && participants.length > 0)
    .map(({ result: { id, night, seats }, participants }) => ({
      id,
      night,
      players: seats.map((_, seat) => participants.find((participant) => participant.seat === seat)?.player ?? null),
      facts: facts.get(id),
    }));
}
