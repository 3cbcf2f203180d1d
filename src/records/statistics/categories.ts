import { mean } from 'd3';
import { pushToGroup } from '../../engine/lists';
import { categoryScoresOf } from '../titles';
import type { CountedMatch } from './counted-match';

/** The mean score in one row of a title's score sheet. */
export interface CategoryMean {
  readonly category: string;
  readonly all: number;
  /** Missing if no winner has a score in it. */
  readonly winners: number | undefined;
}

/** Over the matches of one game that were played to the end. A team counts once, and a blank does not count. */
export function categoryMeans(counted: readonly CountedMatch[]): CategoryMean[] {
  const scores = new Map<string, { points: number; winner: boolean }[]>();
  for (const { result, participants } of counted) {
    if (result.status !== 'played' || !result.categories) continue;
    for (const { seat, winner } of new Map(participants.map((member) => [member.side, member])).values()) {
      for (const [category, points] of categoryScoresOf(result, seat))
        pushToGroup(scores, category, { points, winner });
    }
  }
  return [...scores].map(([category, own]) => ({
    category,
    all: mean(own, ({ points }) => points) ?? 0,
    winners: mean(own, ({ points, winner }) => (winner ? points : undefined)),
  }));
}
