import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Verdict } from '../../engine/coach';
import type { ReviewedMatch } from './reviewed-match';

/** What was played, beside what was better or next best. */
export function Comparison({
  match,
  verdict,
}: {
  readonly match: ReviewedMatch;
  readonly verdict: Verdict;
}): JSX.Element {
  const { screens, seating } = match;
  const mistake = verdict.cost > 0;
  return (
    <dl class="review-comparison">
      <dt>{t`You chose`}</dt>
      <dd data-better={!mistake}>{screens.title(verdict.played, seating.name)}</dd>
      <dt>{mistake ? t({ message: 'Better', context: 'the move that was better' }) : t`Rather than`}</dt>
      <dd data-better={mistake}>{screens.title(verdict.other, seating.name)}</dd>
    </dl>
  );
}
