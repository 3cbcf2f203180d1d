import { plural, t } from '@lingui/core/macro';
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
import { OTHER_GAME } from '../../../records/own-games';
import { isOwed, playOf, wasPlayed } from '../../../records/statistics/counted-match';
import type { StoredHistory } from '../../../storage/history';
import { Button, IconButton } from '../../../ui/Button';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { GroupLink } from '../../../ui/results/GroupLink';
import { WinsChart } from '../charts/WinsChart';
import type { HistoryProps, ShownHistory } from '../shown-history';
import { DivergedMatches } from './DivergedMatches';
import { FilterBar, FilterButton } from './FilterBar';
import { GameStatistics } from './GameStatistics';
import { Headlines } from './Headlines';
import { HistoryPage, NothingCounts, Paged } from './HistoryPage';
import { GameLink, NightRow } from './rows';
import './overview.css';

const RECENT_NIGHTS = 2;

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
function topicsAgainstTheGame({ filtered }: ShownHistory): Topic[] {
  const { listed, counted } = filtered.value;
  const plays = new Set(listed.length > counted.length ? listed.filter(wasPlayed).map(playOf) : []);
  return [
    ...(plays.has('together') ? [{ page: 'together', name: t`Together`, Icon: Handshake }] : []),
    ...(plays.has('solo') ? [{ page: 'solo', name: t`Solo`, Icon: User }] : []),
  ];
}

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
  const { nights, winTotals, game, listed, filter } = history.filtered.value;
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
          {[...topics(), ...topicsAgainstTheGame(history)].map(({ page, name, Icon }) => (
            <a key={page} href={history.link(page)}>
              <Icon size={20} aria-hidden /> {name}
            </a>
          ))}
        </nav>
        {(game ? [game] : history.games.filter(({ game: id }) => id !== OTHER_GAME)).map((linked) => (
          <GameLink key={linked.key} history={history} game={linked} />
        ))}
        {history.results.some(({ forfeit }) => forfeit) && (
          <ListRow
            Icon={HandHeart}
            title={t`Forfeits`}
            note={owed > 0 ? plural(owed, { one: '# still owed', other: '# still owed' }) : t`All paid`}
            href={history.link('forfeits')}
          />
        )}
      </div>
      {game && <GameStatistics history={history} game={game} results={listed} filter={filter} />}
    </>
  );
}
