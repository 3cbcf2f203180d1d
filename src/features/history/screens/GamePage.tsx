import { t } from '@lingui/core/macro';
import { median } from 'd3';
import { Pencil } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ownGame } from '../../../records/own-games';
import { categoryMeans } from '../../../records/statistics/categories';
import type { CountedMatch } from '../../../records/statistics/counted-match';
import { countedMatches, gameKey, matchesAgainstTheGame, type PlayedGame } from '../../../records/statistics/filter';
import { winTotalsOf } from '../../../records/statistics/win-totals';
import { knownTitles, PLAIN_TITLE } from '../../../records/titles';
import { BarChart } from '../../../ui/charts/BarChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { shortDate } from '../../../ui/dates';
import { ListRow } from '../../../ui/ListRow';
import { useStore } from '../../../ui/services';
import { dotted, formatNumber, matchCount, titleText } from '../../../ui/words';
import { ScoreCharts } from '../charts/ScoreCharts';
import { WinRateChart } from '../charts/WinRateChart';
import { TitleDialog } from '../form/TitleDialog';
import type { HistoryProps } from '../shown-history';
import { durationText, howWonText } from '../wording';
import { RecordAgainstTheGame } from './AgainstTheGamePage';
import { GameStatistics } from './GameStatistics';
import { MostWinsTile } from './Headlines';
import { HistoryPage, Section } from './HistoryPage';
import { MatchList } from './MatchList';
import { ScoreBestTiles } from './score-tiles';

const MOST_PLAYERS = 12;

/** All of one title's matches. Of the filter, only the switch for bots applies. */
export function GamePage({ history, game }: HistoryProps & { readonly game: PlayedGame }): JSX.Element {
  const { titles } = useStore();
  const [editing, setEditing] = useState(false);
  const { withBots } = history.filter.value;
  const { filter, results, counted, together, solo } = useMemo(() => {
    const [own, everyone] = [
      history.results.filter(({ title }) => gameKey(title) === game.key),
      { players: [], withBots },
    ];
    return {
      filter: everyone,
      results: own,
      counted: countedMatches(own, everyone),
      together: matchesAgainstTheGame(own, 'together'),
      solo: matchesAgainstTheGame(own, 'solo'),
    };
  }, [history.results, withBots]);
  const winTotals = winTotalsOf(counted);
  const title = knownTitles(titles.rows.value, results).get(game.key) ?? {
    ...PLAIN_TITLE,
    lowestWins: game.lowestWins,
  };
  const minutes = median(results, (result) => (result.status === 'played' && result.minutes) || undefined);
  const editable = !history.sample && !ownGame(game.title) && game.title !== '';
  return (
    <HistoryPage
      history={history}
      title={titleText(game.title)}
      subtitle={dotted(matchCount(results.length), t`last played ${{ date: shortDate(game.night) }}`)}
      back={history.link('games')}
    >
      {editable ? (
        <ListRow
          Icon={Pencil}
          title={t`Name and how it is won`}
          note={howWonText(title)}
          onClick={() => setEditing(true)}
        />
      ) : (
        !ownGame(game.title) && <p class="small quiet">{howWonText(title)}</p>
      )}
      <div class="history-columns">
        <StatTiles>
          <MostWinsTile history={history} winTotals={winTotals} />
          {minutes !== undefined && <StatTile label={t`Usual length`} value={durationText(Math.round(minutes))} />}
          <ScoreBestTiles history={history} counted={counted} />
        </StatTiles>
        <GameStatistics history={history} game={game} results={results} filter={filter} />
        {winTotals.length > 0 && <WinRateChart history={history} winTotals={winTotals} most={MOST_PLAYERS} />}
        <ScoreCharts history={history} game={game} counted={counted} />
        {together.length > 0 && (
          <Section title={t`Together`}>
            <RecordAgainstTheGame history={history} play="together" matches={together} />
          </Section>
        )}
        {solo.length > 0 && (
          <Section title={t`Solo`}>
            <RecordAgainstTheGame history={history} play="solo" matches={solo} />
          </Section>
        )}
        <Categories matches={[counted, together, solo].find((matches) => matches.length > 0) ?? []} />
        <MatchList history={history} results={results} />
      </div>
      {editing && <TitleDialog history={history} title={title} results={results} onClose={() => setEditing(false)} />}
    </HistoryPage>
  );
}

function Categories({ matches }: { readonly matches: readonly CountedMatch[] }): ComponentChildren {
  const means = categoryMeans(matches);
  return (
    means.length > 0 && (
      <BarChart
        title={t`Where the points come from`}
        rowHeading={t`Category`}
        parts={[t`Everyone`]}
        markName={t`Winners`}
        format={(points) => formatNumber(Math.round(points * 10) / 10)}
        rows={means.map(({ category, all, winners }) => ({ label: category, values: [all], mark: winners }))}
        note={t`The mean score in each category. Matches with only totals are left out.`}
      />
    )
  );
}
