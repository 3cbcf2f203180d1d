import { CalendarDays, ChartColumn, HandHeart, Percent, Plus, Swords, TrendingUp, Trophy, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button, IconButton } from '../../../ui/Button';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { countOf } from '../../../ui/old-globals';
import { formatNumber } from '../../../ui/words';
import { WinsChart } from '../charts/WinsChart';
import type { LedgerProps } from '../ledger';
import { isOwed } from '../statistics/contest';
import { nightsOf } from '../statistics/nights';
import { nemesisIn, type Rivalry, rivalriesOf } from '../statistics/rivals';
import { leadersOf, type Standing } from '../statistics/standings';
import type { StoredResults } from '../stored';
import { fewOf, leadOf } from '../wording';
import { FilterBar, FilterButton } from './FilterBar';
import { GameStatistics } from './GameStatistics';
import { NothingCounts, Page } from './Page';
import { NightRow } from './rows';
import './overview.css';

const RECENT_NIGHTS = 2;

const TOPICS = [
  { page: 'wins', name: 'Win rates', Icon: Percent },
  { page: 'rivals', name: 'Head to head', Icon: Swords },
  { page: 'records', name: 'Records', Icon: Trophy },
  { page: 'skill', name: 'Skill', Icon: TrendingUp },
  { page: 'scores', name: 'Scores', Icon: ChartColumn },
  { page: 'nights', name: 'All nights', Icon: CalendarDays },
];

export function Overview({ ledger, trouble }: LedgerProps & { readonly trouble: StoredResults | null }): JSX.Element {
  const empty = ledger.results.length === 0;
  const tools = (
    <>
      {!empty && !ledger.sample && <IconButton Icon={Plus} label="Add a past match" href={ledger.link('add')} />}
      <IconButton Icon={Users} label="Players" href={ledger.link('players')} />
      {!empty && <FilterButton ledger={ledger} />}
    </>
  );
  return (
    <Page ledger={ledger} title="History" back={ledger.sample ? href('history') : undefined} tools={tools}>
      {trouble?.unreadable && (
        <p class="panel" role="alert">
          This browser is not letting Tableside read its storage, so earlier matches cannot be shown.
        </p>
      )}
      {trouble && trouble.damaged > 0 && (
        <ListRow
          title={`${countOf(trouble.damaged, 'result')} could not be read`}
          note="Nothing was deleted. See Settings."
          href={href('settings')}
        />
      )}
      {empty ? <Invitation /> : <Summary ledger={ledger} />}
    </Page>
  );
}

function Invitation(): JSX.Element {
  return (
    <div class="stack invitation">
      <Trophy size={56} aria-hidden />
      <h2>Every night, remembered</h2>
      <p class="quiet">Finished matches gather here: who wins most, who beats whom, streaks, records and forfeits.</p>
      <Button kind="primary" href={href()}>
        Play a match
      </Button>
      <Button href={href('history', 'sample')}>Show a sample year</Button>
      <Button kind="outline" href={href('history', 'add')}>
        Add a past match
      </Button>
    </div>
  );
}

function Summary({ ledger }: LedgerProps): JSX.Element {
  const { listed, standings, game } = ledger.selection.value;
  const nights = nightsOf(listed).slice(-RECENT_NIGHTS).reverse();
  const owed = ledger.results.filter(isOwed).length;
  return (
    <>
      <FilterBar ledger={ledger} />
      <div class="history-columns">
        {standings.length > 0 ? <WinsChart ledger={ledger} /> : <NothingCounts ledger={ledger} />}
        <Headlines ledger={ledger} />
        <div class="stack">
          {nights.map((night) => (
            <NightRow key={night.night} ledger={ledger} {...night} />
          ))}
        </div>
        <nav class="topics" aria-label="Statistics">
          {TOPICS.map(({ page, name, Icon }) => (
            <a key={page} href={ledger.link(page)}>
              <Icon size={20} aria-hidden /> {name}
            </a>
          ))}
        </nav>
        {ledger.results.some(({ forfeit }) => forfeit) && (
          <ListRow
            Icon={HandHeart}
            title="Forfeits"
            note={owed > 0 ? `${formatNumber(owed)} still owed` : 'All paid'}
            href={ledger.link('forfeits')}
          />
        )}
      </div>
      {game && <GameStatistics ledger={ledger} game={game} />}
    </>
  );
}

function Headlines({ ledger }: LedgerProps): JSX.Element | null {
  const { contests, standings } = ledger.selection.value;
  const leaders = leadersOf(standings);
  const [leader, level] = leaders;
  if (!leader) return null;
  // The leader often has no nemesis; then the runner-up's is the story.
  const feudOf = ({ player }: Standing): { player: string; nemesis: Rivalry } | undefined => {
    const nemesis = nemesisIn(rivalriesOf(contests, player));
    return nemesis && { player, nemesis };
  };
  const feud = feudOf(leader) ?? (standings[1] && feudOf(standings[1]));
  return (
    <StatTiles>
      <StatTile
        label="Most wins"
        value={fewOf(leaders.map(({ player }) => ledger.name(player)))}
        detail={
          level
            ? `${formatNumber(leader.wins)} each`
            : `won ${formatNumber(leader.wins)} of ${formatNumber(leader.played)}`
        }
        href={ledger.link('wins')}
      />
      {feud && (
        <StatTile
          label={`${ledger.name(feud.player)}’s nemesis`}
          value={ledger.name(feud.nemesis.rival)}
          detail={leadOf(feud.nemesis)}
          href={ledger.link('rivals')}
        />
      )}
    </StatTiles>
  );
}
