import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { type CountedMatch, playedIn } from '../../../records/statistics/counted-match';
import { matchesWithPartners } from '../../../records/statistics/filter';
import { bestPartnerIn, partnershipsOf } from '../../../records/statistics/partners';
import { nemesisIn, type Rivalry, rivalriesOf } from '../../../records/statistics/rivals';
import { leadersOf, type WinTotal } from '../../../records/statistics/win-totals';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { shortListOf } from '../../../ui/night-leaders';
import { formatNumber } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { nemesisTile, partnerTile } from '../wording';

/** The overview's tiles: who wins most, with a nemesis and a best partner. */
export function Headlines({ history }: HistoryProps): ComponentChildren {
  const { counted, winTotals, listed, filter } = history.filtered.value;
  const [leader] = leadersOf(winTotals);
  if (!leader) return null;
  // The leader often has no nemesis; then the runner-up's is shown.
  const withNemesis = ({ player }: WinTotal): { player: string; nemesis: Rivalry } | undefined => {
    const nemesis = nemesisIn(rivalriesOf(counted, player));
    return nemesis && { player, nemesis };
  };
  const featured = withNemesis(leader) ?? (winTotals[1] && withNemesis(winTotals[1]));
  const withLeader = listed.filter((result) => result.kind && playedIn(result, leader.player));
  return (
    <StatTiles>
      <MostWinsTile history={history} winTotals={winTotals} href={history.link('wins')} />
      {featured && (
        <StatTile
          label={t`${{ player: history.name(featured.player) }}’s nemesis`}
          {...nemesisTile(featured.nemesis, history.name)}
          href={history.link('rivals')}
        />
      )}
      <BestPartnerTile
        history={history}
        player={leader.player}
        matches={matchesWithPartners(withLeader, filter.withBots)}
      />
    </StatTiles>
  );
}

export function MostWinsTile({
  history,
  winTotals,
  href,
}: HistoryProps & { readonly winTotals: readonly WinTotal[]; readonly href?: string }): ComponentChildren {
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
  matches,
}: HistoryProps & { readonly player: string; readonly matches: readonly CountedMatch[] }): ComponentChildren {
  const best = bestPartnerIn(partnershipsOf(matches, player));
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
