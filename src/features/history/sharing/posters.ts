import type { ResultRecord } from '../../../records/schemas';
import type { Person } from '../../../ui/person';
import { dotted } from '../../../ui/words';
import { fullDate } from '../dates';
import { matchFinishers } from '../finishing';
import { debtOf, marksOf, matchVerdict } from '../wording';
import type { Poster } from './poster';

/** `people` are by seat. */
export function matchPoster(result: ResultRecord, people: readonly Person[]): Poster {
  const { forfeit, night, title } = result;
  return {
    fileName: `tableside-match-${night}.png`,
    heading: dotted(title, fullDate(night), ...marksOf(result)),
    headline: matchVerdict(result, people),
    finishers: matchFinishers(result, people),
    footnotes: forfeit && result.status !== 'abandoned' ? [dotted(debtOf(forfeit, people), forfeit.text)] : [],
  };
}
