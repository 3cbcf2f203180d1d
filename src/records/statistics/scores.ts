import { bin, extent, mean, quantile } from 'd3';
import { pushToGroup } from '../../engine/lists';
import type { CountedMatch } from './counted-match';

export interface Spread {
  readonly player: string;
  readonly matches: number;
  readonly lowest: number;
  readonly lowerQuartile: number;
  readonly median: number;
  readonly upperQuartile: number;
  readonly highest: number;
  readonly mean: number;
}

/** Each player's final scores, lowest first, from matches that were played to the end. */
export function scoresOf(counted: readonly CountedMatch[]): Map<string, number[]> {
  const scores = new Map<string, number[]>();
  for (const { result, participants } of counted) {
    if (result.status !== 'played') continue;
    for (const { player, score } of participants) if (score !== null) pushToGroup(scores, player, score);
  }
  for (const own of scores.values()) own.sort((one, other) => one - other);
  return scores;
}

export function spreadOf(player: string, sorted: readonly number[]): Spread {
  const at = (share: number): number => quantile(sorted, share) ?? 0;
  return {
    player,
    matches: sorted.length,
    lowest: at(0),
    lowerQuartile: at(0.25),
    median: at(0.5),
    upperQuartile: at(0.75),
    highest: at(1),
    mean: mean(sorted) ?? 0,
  };
}

/** `to` is the highest score in a band of whole scores; otherwise it is where the next band starts. */
export interface Band {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const BANDS = 12;

export function bandsOf(scores: readonly number[]): Band[] {
  const [low = 0, high = 0] = extent(scores);
  const whole = scores.every(Number.isInteger);
  if (low === high) return scores.length > 0 ? [{ from: low, to: high, count: scores.length }] : [];
  const bands = bin().thresholds(whole ? Math.min(BANDS, high - low) : BANDS)(scores);
  return bands.map(({ x0 = low, x1 = high, length }) => ({ from: x0, to: whole ? x1 - 1 : x1, count: length }));
}
