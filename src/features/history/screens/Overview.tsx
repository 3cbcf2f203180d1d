import { plural, t } from '@lingui/core/macro';
import {
  CalendarDays,
  ChartColumn,
  HandHeart,
  type LucideIcon,
  Percent,
  Plus,
  Swords,
  TrendingUp,
  Trophy,
  Users,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { isOwed } from '../../../records/statistics/counted-match';
import { nemesisIn, type Rivalry, rivalriesOf } from '../../../records/statistics/rivals';
import { leadersOf, type WinTotal } from '../../../records/statistics/win-totals';
import type { StoredHistory } from '../../../storage/history';
import { Button, IconButton } from '../../../ui/Button';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { shortListOf } from '../../../ui/night-leaders';
import { GroupLink } from '../../../ui/results/GroupLink';
import { formatNumber } from '../../../ui/words';
import { WinsChart } from '../charts/WinsChart';
import type { HistoryProps } from '../shown-history';
import { nemesisTile } from '../wording';
import { DivergedMatches } from './DivergedMatches';
import { FilterBar, FilterButton } from './FilterBar';
import { GameStatistics } from './GameStatistics';
import { HistoryPage, NothingCounts, Paged } from './HistoryPage';
import { NightRow } from './rows';
import './overview.css';

const RECENT_NIGHTS = 2;

const topics = (): { page: string; name: string; Icon: LucideIcon }[] => [
  { page: 'wins', name: t`Win rates`, Icon: Percent },
  { page: 'rivals', name: t`Head to head`, Icon: Swords },
  { page: 'records', name: t({ message: 'Records', context: 'best and worst ever' }), Icon: Trophy },
  { page: 'skill', name: t`Skill`, Icon: TrendingUp },
  { page: 'scores', name: t`Scores`, Icon: ChartColumn },
  { page: 'nights', name: t`All nights`, Icon: CalendarDays },
];

interface OverviewProps extends HistoryProps {
  readonly trouble: StoredHistory | null;
  readonly top: ComponentChildren;
}

export function Overview({ history, trouble, top }: OverviewProps): JSX.Element {
  const empty = history.results.length === 0;
  const tools = (
    <>
      {!empty && !history.sample && <IconButton Icon={Plus} label={t`Add a past match`} href={history.link('add')} />}
      <IconButton Icon={Users} label={t`Players`} href={history.link('players')} />
      {!empty && <FilterButton history={history} />}
    </>
  );
  return (
    <HistoryPage history={history} title={t`History`} back={history.sample ? href('history') : undefined} tools={tools}>
      {top}
      {trouble?.unreadable && (
        <p class="panel" role="alert">
          {t`This browser is not letting Tableside read its storage, so earlier matches cannot be shown.`}
        </p>
      )}
      {trouble && trouble.damaged > 0 && (
        <ListRow
          title={plural(
            { results: trouble.damaged },
            { one: '# result could not be read', other: '# results could not be read' },
          )}
          note={t`Nothing was deleted. See Settings.`}
          href={href('settings')}
        />
      )}
      <DivergedMatches history={history} />
      {empty ? <EmptyHistory history={history} /> : <Summary history={history} />}
      {!empty && !history.sample && <GroupLink />}
    </HistoryPage>
  );
}

function EmptyHistory({ history }: HistoryProps): JSX.Element {
  return (
    <>
      {' '}
      <div class="stack empty-history">
        <Trophy size={56} aria-hidden />
        <h2>{t`No matches yet`}</h2>
        <p class="quiet">{t`Finish a match to see who wins most, who beats whom, streaks, records and forfeits.`}</p>
        <Button kind="primary" href={href()}>
          {t`Play a match`}
        </Button>
        <div class="row">
          <Button href="#/groups/scan">{t`Join a group`}</Button>
          <Button href="#/settings/file">{t`Bring a file`}</Button>
        </div>
        <Button href={href('history', 'sample')}>{t`Show a sample year`}</Button>
        <Button kind="outline" href={href('history', 'add')}>
          {t`Add a past match`}
        </Button>
      </div>
      <Paged items={history.filtered.value.nights.toReversed()} more={t`Earlier nights`}>
        {(night) => <NightRow key={night.night} history={history} {...night} />}
      </Paged>
    </>
  );
}

function Summary({ history }: HistoryProps): JSX.Element {
  const { nights, winTotals, game } = history.filtered.value;
  const recent = nights.slice(-RECENT_NIGHTS).reverse();
  const owed = history.results.filter(isOwed).length;
  return (
    <>
      <FilterBar history={history} />
      <div class="history-columns">
        {winTotals.length > 0 ? <WinsChart history={history} /> : <NothingCounts history={history} />}
        <Headlines history={history} />
        <div class="stack">
          {recent.map((night) => (
            <NightRow key={night.night} history={history} {...night} />
          ))}
        </div>
        <nav class="topics" aria-label={t`Statistics`}>
          {topics().map(({ page, name, Icon }) => (
            <a key={page} href={history.link(page)}>
              <Icon size={20} aria-hidden /> {name}
            </a>
          ))}
        </nav>
        {history.results.some(({ forfeit }) => forfeit) && (
          <ListRow
            Icon={HandHeart}
            title={t`Forfeits`}
            note={owed > 0 ? plural(owed, { one: '# still owed', other: '# still owed' }) : t`All paid`}
            href={history.link('forfeits')}
          />
        )}
      </div>
      {game && <GameStatistics history={history} game={game} />}
    </>
  );
}

function Headlines({ history }: HistoryProps): JSX.Element | null {
  const { counted, winTotals } = history.filtered.value;
  const leaders = leadersOf(winTotals);
  const [leader, jointLeader] = leaders;
  if (!leader) return null;
  // The leader often has no nemesis; then the runner-up's is shown.
  const withNemesis = ({ player }: WinTotal): { player: string; nemesis: Rivalry } | undefined => {
    const nemesis = nemesisIn(rivalriesOf(counted, player));
    return nemesis && { player, nemesis };
  };
  const featured = withNemesis(leader) ?? (winTotals[1] && withNemesis(winTotals[1]));
  return (
    <StatTiles>
      <StatTile
        label={t`Most wins`}
        value={shortListOf(leaders.map(({ player }) => history.name(player)))}
        detail={
          jointLeader
            ? plural({ wins: leader.wins }, { one: '# win each', other: '# wins each' })
            : t`won ${{ wins: formatNumber(leader.wins) }} of ${{ matches: formatNumber(leader.played) }}`
        }
        href={history.link('wins')}
      />
      {featured && (
        <StatTile
          label={t`${{ player: history.name(featured.player) }}’s nemesis`}
          {...nemesisTile(featured.nemesis, history.name)}
          href={history.link('rivals')}
        />
      )}
    </StatTiles>
  );
}
