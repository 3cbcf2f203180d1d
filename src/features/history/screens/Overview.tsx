import { plural, t } from '@lingui/core/macro';
import type { Signal } from '@preact/signals';
import {
  CalendarDays,
  ChartColumn,
  Dices,
  HandHeart,
  Handshake,
  type LucideIcon,
  Percent,
  Plus,
  Swords,
  TrendingUp,
  Trophy,
  User,
  Users,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { compareText } from '../../../records/order';
import { OTHER_GAME } from '../../../records/own-games';
import type { Play } from '../../../records/statistics/counted-match';
import { isListedAlone } from '../../../records/statistics/filter';
import { type Overview as OverviewFigures, overviewOf } from '../../../records/statistics/overview';
import { forfeitsIn, periodTotalsOf, RECENT_NIGHTS } from '../../../records/statistics/period-totals';
import type { StoredHistory } from '../../../storage/history';
import { Button, IconButton } from '../../../ui/Button';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { GroupLink } from '../../../ui/results/GroupLink';
import { WinsChart } from '../charts/WinsChart';
import type { FrameProps, HistoryProps, ShownHistory } from '../shown-history';
import { DivergedMatches } from './DivergedMatches';
import { FilterButton, GameTabs } from './FilterBar';
import { GameStatistics } from './GameStatistics';
import { Headlines } from './Headlines';
import { HistoryPage, NothingCounts, Paged } from './HistoryPage';
import { GameLink, NightRow, NightTotalsRow } from './rows';
import './overview.css';

interface Topic {
  readonly page: string;
  readonly name: string;
  readonly Icon: LucideIcon;
}

const topics = (): Topic[] => [
  { page: 'wins', name: t`Win rates`, Icon: Percent },
  { page: 'rivals', name: t`Head to head`, Icon: Swords },
  { page: 'records', name: t({ message: 'Records', context: 'best and worst ever' }), Icon: Trophy },
  { page: 'skill', name: t`Skill`, Icon: TrendingUp },
  { page: 'scores', name: t`Scores`, Icon: ChartColumn },
  { page: 'nights', name: t`All nights`, Icon: CalendarDays },
  { page: 'games', name: t`Games`, Icon: Dices },
];

/** Co-operative and solo play have a page each, once there is any. */
function topicsAgainstTheGame(plays: readonly Play[]): Topic[] {
  return [
    ...(plays.includes('together') ? [{ page: 'together', name: t`Together`, Icon: Handshake }] : []),
    ...(plays.includes('solo') ? [{ page: 'solo', name: t`Solo`, Icon: User }] : []),
  ];
}

interface OverviewProps extends FrameProps {
  /** Once every match has been read. */
  readonly all?: ShownHistory;
  /** Shown until every match has been read. */
  readonly cached?: OverviewFigures;
  readonly trouble: Partial<Pick<StoredHistory, 'damaged' | 'unreadable'>> | null;
  readonly top: ComponentChildren;
  readonly filterOpen: Signal<boolean>;
}

/** The tabs and the forfeits are those of the whole history, whatever the filter. */
function countedNow({ filtered, games, results }: ShownHistory): OverviewFigures {
  const { listed, filter } = filtered.value;
  return { ...overviewOf([periodTotalsOf(listed, filter)]), games, ...forfeitsIn(results) };
}

export function Overview({ history, all, cached, trouble, top, filterOpen }: OverviewProps): JSX.Element {
  const figures = useMemo(() => (all ? countedNow(all) : cached), [all?.filtered.value, cached]);
  const empty = all?.results.length === 0;
  const tools = (
    <>
      {!empty && !history.sample && <IconButton Icon={Plus} label={t`Add a past match`} href={history.link('add')} />}
      <IconButton Icon={Users} label={t`Players`} href={history.link('players')} />
      {!empty && <FilterButton history={all} open={filterOpen} />}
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
      {!!trouble?.damaged && (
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
      {all && empty ? (
        <EmptyHistory history={all} />
      ) : (
        figures && <Summary history={history} all={all} figures={figures} />
      )}
      {!empty && !history.sample && <GroupLink />}
    </HistoryPage>
  );
}

function EmptyHistory({ history }: HistoryProps): JSX.Element {
  return (
    <>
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

interface SummaryProps extends Pick<OverviewProps, 'history' | 'all'> {
  readonly figures: OverviewFigures;
}

function Summary({ history, all, figures }: SummaryProps): JSX.Element {
  const { game, listed = [], filter = history.filter.value } = all?.filtered.value ?? {};
  const { games, forfeits, forfeitsOwed: owed } = figures;
  const named = history.nights
    .filter((night) => isListedAlone(night, filter, history.tonight))
    .filter(({ id }) => !figures.recentNights.some(({ night }) => night === id))
    .map(({ id }) => ({ night: id, matches: 0, wins: [] }));
  const recent = [...figures.recentNights, ...named]
    .sort((one, other) => compareText(other.night, one.night))
    .slice(0, RECENT_NIGHTS);
  return (
    <>
      <GameTabs history={history} games={games} filter={filter} game={game} />
      <div class="history-columns">
        {figures.players > 0 ? (
          <WinsChart history={history} figures={figures} />
        ) : (
          all && <NothingCounts history={all} />
        )}
        <Headlines history={history} figures={figures} />
        <div class="stack">
          {recent.map((night) => (
            <NightTotalsRow key={night.night} history={history} filter={filter} {...night} />
          ))}
        </div>
        <nav class="topics" aria-label={t`Statistics`}>
          {[...topics(), ...topicsAgainstTheGame(figures.plays)].map(({ page, name, Icon }) => (
            <a key={page} href={history.link(page)}>
              <Icon size={20} aria-hidden /> {name}
            </a>
          ))}
        </nav>
        {(game ? [game] : games.filter(({ game: id }) => id !== OTHER_GAME)).map((linked) => (
          <GameLink key={linked.key} history={history} game={linked} />
        ))}
        {forfeits > 0 && (
          <ListRow
            Icon={HandHeart}
            title={t`Forfeits`}
            note={owed > 0 ? plural(owed, { one: '# still owed', other: '# still owed' }) : t`All paid`}
            href={history.link('forfeits')}
          />
        )}
      </div>
      {all && game && <GameStatistics history={all} game={game} results={listed} filter={filter} />}
    </>
  );
}
