import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { type BestScore, scoreBests } from '../../../records/statistics/bests';
import type { CountedMatch } from '../../../records/statistics/counted-match';
import { StatTile } from '../../../ui/charts/StatTile';
import { shortDate } from '../../../ui/dates';
import { shortListOf } from '../../../ui/night-leaders';
import { dotted, formatNumber } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';

export function BestScoreTile({
  history,
  label,
  best,
}: HistoryProps & { readonly label: string; readonly best: BestScore | undefined }): ComponentChildren {
  return (
    best && (
      <StatTile
        label={label}
        value={formatNumber(best.value)}
        detail={dotted(shortListOf(best.players.map(history.name)), shortDate(best.result.night))}
        href={history.link('match', best.result.id)}
      />
    )
  );
}

/** The score records of one game's matches. */
export function ScoreBestTiles({
  history,
  counted,
}: HistoryProps & { readonly counted: readonly CountedMatch[] }): JSX.Element {
  const { best, worst, margin } = scoreBests(counted);
  return (
    <>
      <BestScoreTile history={history} label={t`Best winning score`} best={best} />
      <BestScoreTile history={history} label={t`Biggest winning margin`} best={margin} />
      <BestScoreTile history={history} label={t`Worst score`} best={worst} />
    </>
  );
}
