import { range, sum } from '../../../engine/lists';
import { placesOf, type RankKey } from '../../../engine/places';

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

/** The lowest score starts. In a tie, it is the first tied player clockwise after the last starter. */
export function nextStarter(scores: readonly number[], lastStarter: number): number {
  const lowest = Math.min(...scores);
  const goingLeft = range(scores.length).map((offset) => (lastStarter + 1 + offset) % scores.length);
  return goingLeft.find((player) => scores[player] === lowest) ?? lastStarter;
}

/** What a player is ranked by, given their score in each round: the total, then the last round. */
export function rankingKeyOf(scores: readonly number[]): RankKey {
  return [sum(scores), scores.at(-1) ?? 0];
}

export function finalPlaces(rounds: readonly (readonly number[])[]): number[] {
  const players = range(rounds[0]?.length ?? 0);
  return placesOf(players.map((player) => rankingKeyOf(rounds.map((round) => round[player] ?? 0))));
}
