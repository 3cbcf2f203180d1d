import { range, sum } from '../../../engine/lists';
import { placesOf, type Standing } from '../../../engine/places';

export const FAILED_SCREAM_PENALTY = 10;

/** A tie for lowest still counts as lowest. */
export function scoreRound(campsites: readonly (readonly number[])[], screamer: number | null): number[] {
  const sums = campsites.map(sum);
  const lowest = Math.min(...sums);
  return sums.map((own, player) => {
    if (player !== screamer) return own;
    return own === lowest ? 0 : own + FAILED_SCREAM_PENALTY;
  });
}

/** The first of the lowest met going left, so the last starter comes last. */
export function nextStarter(scores: readonly number[], lastStarter: number): number {
  const lowest = Math.min(...scores);
  const goingLeft = range(scores.length).map((step) => (lastStarter + 1 + step) % scores.length);
  return goingLeft.find((player) => scores[player] === lowest) ?? lastStarter;
}

/** One player's scores, round by round, as what ranks them: the total, then the last round. */
export function standingOf(scores: readonly number[]): Standing {
  return [sum(scores), scores.at(-1) ?? 0];
}

export function finalPlaces(rounds: readonly (readonly number[])[]): number[] {
  const players = range(rounds[0]?.length ?? 0);
  return placesOf(players.map((player) => standingOf(rounds.map((round) => round[player] ?? 0))));
}
