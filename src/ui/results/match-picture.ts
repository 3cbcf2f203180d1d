import { t } from '@lingui/core/macro';
import type { ResultRecord } from '../../records/schemas';
import type { Person } from '../person';
import { dotted, isolated } from '../words';
import { fullDate } from './dates';
import type { PictureContent } from './draw-picture';
import { matchPlaceRows } from './place-rows';
import { debtOf, gameName, labelsOf, locationText, matchOutcome } from './wording';

/** `people` are by seat. */
export function matchPicture(result: ResultRecord, people: readonly Person[]): PictureContent {
  const { forfeit, night } = result;
  return {
    fileName: `${t({ message: `tableside-match-${night}`, context: 'file name' })}.png`,
    heading: dotted(gameName(result), fullDate(night), locationText(result), ...labelsOf(result)),
    headline: matchOutcome(result, people),
    placeRows: matchPlaceRows(result, people),
    footnotes:
      forfeit && result.status !== 'abandoned' ? [dotted(debtOf(forfeit, people), isolated(forfeit.text))] : [],
  };
}
