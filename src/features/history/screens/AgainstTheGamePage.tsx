import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { bestScoreIn, recordOf } from '../../../records/statistics/against-the-game';
import type { CountedMatch, Play } from '../../../records/statistics/counted-match';
import { matchesAgainstTheGame, matchesByGame } from '../../../records/statistics/filter';
import { regularsOf, winTotalsOf } from '../../../records/statistics/win-totals';
import { BarChart } from '../../../ui/charts/BarChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { winCount } from '../../../ui/results/wording';
import { dotted, formatNumber, percent, titleText } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { gamesLeftOut, playersLeftOut, winsOutOf, wonAndLostRow } from '../wording';
import { FilterBar, FilterButton } from './FilterBar';
import { HistoryPage } from './HistoryPage';
import { MatchList } from './MatchList';
import { BestScoreTile } from './score-tiles';

const MOST_ROWS = 12;

interface PlayProps extends HistoryProps {
  readonly play: Exclude<Play, 'against-people'>;
}

export function TogetherPage({ history }: HistoryProps): JSX.Element {
  const about = t`Matches that people won or lost together, against the game. They count in no win rate or rating.`;
  return <AgainstTheGamePage history={history} play="together" title={t`Together`} about={about} />;
}

export function SoloPage({ history }: HistoryProps): JSX.Element {
  const about = t`Matches of one person against the game, bots or automated opponents. They count in no win rate or rating.`;
  return <AgainstTheGamePage history={history} play="solo" title={t`Solo`} about={about} />;
}

function AgainstTheGamePage(props: PlayProps & { readonly title: string; readonly about: string }): JSX.Element {
  const { history, play, title, about } = props;
  const { listed, filter } = history.filtered.value;
  const matches = matchesAgainstTheGame(listed, play, filter.players);
  return (
    <HistoryPage history={history} title={title} tools={<FilterButton history={history} />}>
      <FilterBar
        history={history}
        games={matchesByGame(matchesAgainstTheGame(history.results, play)).map(([game]) => game)}
      />
      <p class="small quiet">{about}</p>
      <div class="history-columns">
        {matches.length > 0 && <RecordAgainstTheGame history={history} play={play} matches={matches} />}
        <MatchList history={history} results={matches.map(({ result }) => result)} />
      </div>
    </HistoryPage>
  );
}

/** Won and lost in all, by game and by player. Scores compare only within one game. */
export function RecordAgainstTheGame({
  history,
  play,
  matches,
}: PlayProps & { readonly matches: readonly CountedMatch[] }): JSX.Element {
  const record = recordOf(matches);
  const games = matchesByGame(matches);
  const shownGames = games.slice(0, MOST_ROWS);
  const winTotals = winTotalsOf(matches);
  const regulars = regularsOf(winTotals, MOST_ROWS);
  const people = history.people(regulars.map(({ player }) => player));
  const parts = [t`Won`, t`Lost`];
  return (
    <>
      <StatTiles>
        <StatTile
          label={play === 'together' ? t`Won together` : t`Won solo`}
          value={winsOutOf(record)}
          detail={percent(record.wins / record.played)}
        />
        {record.longestStreak > 1 && (play === 'together' || winTotals.length === 1) && (
          <StatTile label={t`Longest streak`} value={winCount(record.longestStreak)} />
        )}
        {games.length === 1 && <BestScoreTile history={history} label={t`Best score`} best={bestScoreIn(matches)} />}
      </StatTiles>
      {games.length > 1 && (
        <BarChart
          title={t`By game`}
          rowHeading={t`Game`}
          parts={parts}
          stacked
          rows={shownGames.map(([{ title }, own]) => {
            const [row, best] = [wonAndLostRow(recordOf(own)), bestScoreIn(own)];
            const detail = dotted(row.text, best && t`best score ${{ score: formatNumber(best.value) }}`);
            return { ...row, label: titleText(title), detail };
          })}
          note={dotted(t`Touch a row for its best score.`, gamesLeftOut(shownGames, games))}
        />
      )}
      {regulars.length > 1 && (
        <BarChart
          title={t`By player`}
          rowHeading={t`Player`}
          parts={parts}
          stacked
          rows={regulars.map((total, at) => ({
            ...wonAndLostRow(total),
            label: history.name(total.player),
            person: people[at],
          }))}
          note={playersLeftOut(regulars, winTotals)}
        />
      )}
    </>
  );
}
