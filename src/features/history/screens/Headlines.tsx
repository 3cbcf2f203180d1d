import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { Overview } from '../../../records/statistics/overview';
import type { Partnership } from '../../../records/statistics/partners';
import { leadersOf, type Wins } from '../../../records/statistics/win-totals';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { shortListOf } from '../../../ui/night-leaders';
import { formatNumber } from '../../../ui/words';
import type { FrameProps } from '../shown-history';
import { nemesisTile, partnerTile } from '../wording';

/** The overview's tiles: who wins most, with a nemesis and a best partner. */
export function Headlines({ history, figures }: FrameProps & { readonly figures: Overview }): ComponentChildren {
  const { leaders, nemesis, bestPartner } = figures;
  const [leader] = leaders;
  if (!leader) return null;
  return (
    <StatTiles>
      <MostWinsTile history={history} winTotals={leaders} href={history.link('wins')} />
      {nemesis && (
        <StatTile
          label={t`${{ player: history.name(nemesis.player) }}’s nemesis`}
          {...nemesisTile(nemesis.rivalry, history.name)}
          href={history.link('rivals')}
        />
      )}
      <BestPartnerTile history={history} player={leader.player} best={bestPartner} />
    </StatTiles>
  );
}

export function MostWinsTile({
  history,
  winTotals,
  href,
}: FrameProps & { readonly winTotals: readonly Wins[]; readonly href?: string }): ComponentChildren {
  const leaders = leadersOf(winTotals);
  const [leader, jointLeader] = leaders;
  return (
    leader && (
      <StatTile
        label={t`Most wins`}
        value={shortListOf(leaders.map(({ player }) => history.name(player)))}
        detail={
          jointLeader
            ? plural({ wins: leader.wins }, { one: '# win each', other: '# wins each' })
            : t`won ${{ wins: formatNumber(leader.wins) }} of ${{ matches: formatNumber(leader.played) }}`
        }
        href={href}
      />
    )
  );
}

export function BestPartnerTile({
  history,
  player,
  best,
}: FrameProps & { readonly player: string; readonly best: Partnership | undefined }): ComponentChildren {
  return (
    best && (
      <StatTile
        label={t`${{ player: history.name(player) }}’s best partner`}
        {...partnerTile(best, history.name)}
        href={history.link('player', player)}
      />
    )
  );
}
