import type { ResultRecord } from '../../storage/records';
import type { Person } from '../../ui/person';
import { fullDate } from '../dates';
import { matchFinishers } from '../finishing';
import { debtOf, joined, marksOf, matchVerdict } from '../wording';
import type { Poster } from './poster';

/** `people` are by seat. */
export function matchPoster(result: ResultRecord, people: readonly Person[]): Poster {
  const { forfeit, night, title } = result;
  return {
    fileName: `tableside-match-${night}.png`,
    heading: joined(title, fullDate(night), ...marksOf(result)),
    headline: matchVerdict(result, people),
    finishers: matchFinishers(result, people),
    footnotes: forfeit && result.status !== 'abandoned' ? [joined(debtOf(forfeit, people), forfeit.text)] : [],
  };
}
