import { plural, t } from '@lingui/core/macro';
import { greatest } from 'd3';
import type { ComponentChildren, JSX } from 'preact';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { comparableMatches, longestMatch, nightBests } from '../../../records/statistics/bests';
import { matchesByGame } from '../../../records/statistics/filter';
import { type Streaks, streaksOf } from '../../../records/statistics/streaks';
import { regularsOf } from '../../../records/statistics/win-totals';
import { BarChart } from '../../../ui/charts/BarChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { shortDate } from '../../../ui/dates';
import { shortListOf } from '../../../ui/night-leaders';
import { gameName, winCount } from '../../../ui/results/wording';
import { dotted, matchCount, titleText } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { chartNote, durationText } from '../wording';
import { Paged, Section, StatisticsPage } from './HistoryPage';
import { ScoreBestTiles } from './score-tiles';

export function BestsPage({ history }: HistoryProps): JSX.Element {
  const { counted, winTotals } = history.filtered.value;
  const streaks = streaksOf(counted);
  const regulars = regularsOf(winTotals, PLAYER_COLOURS).map(({ player }) => player);
  const people = history.people(regulars);
  const { bestNight, busiest } = nightBests(counted);
  const longest = longestMatch(counted);

  function streakTile(
    label: string,
    kind: Exclude<keyof Streaks, 'player'>,
    detail: (length: number) => string,
  ): ComponentChildren {
    const length = greatest(streaks.map((own) => own[kind])) ?? 0;
    const holders = streaks.filter((own) => own[kind] === length).map(({ player }) => history.name(player));
    return length > 1 && <StatTile label={label} value={shortListOf(holders)} detail={detail(length)} />;
  }
  const inARow = (wins: number): string => plural(wins, { one: '# win in a row', other: '# wins in a row' });

  return (
    <StatisticsPage history={history} title={t`Streaks and records`}>
      <StatTiles>
        {streakTile(t`Longest streak`, 'longest', inARow)}
        {streakTile(t`On a streak now`, 'current', inARow)}
        {streakTile(t`Longest wait for a win`, 'longestWait', (matches) =>
          plural(matches, { one: '# match without a win', other: '# matches without a win' }),
        )}
        {bestNight && (
          <StatTile
            label={t`Best night`}
            value={history.name(bestNight.player)}
            detail={dotted(winCount(bestNight.wins), shortDate(bestNight.night))}
            href={history.link('night', bestNight.night)}
          />
        )}
        {busiest && (
          <StatTile
            label={t`Busiest night`}
            value={matchCount(busiest.matches)}
            detail={shortDate(busiest.night)}
            href={history.link('night', busiest.night)}
          />
        )}
        {longest && (
          <StatTile
            label={t`Longest match`}
            value={durationText(Math.round(longest.minutes ?? 0))}
            detail={dotted(gameName(longest), shortDate(longest.night))}
            href={history.link('match', longest.id)}
          />
        )}
      </StatTiles>
      <BarChart
        title={t`Wins in a row`}
        rowHeading={t`Player`}
        parts={[t`Longest`, t`Now`]}
        rows={streaks
          .filter(({ player }) => regulars.includes(player))
          .sort((one, other) => other.longest - one.longest)
          .map(({ player, longest, current }) => ({
            label: history.name(player),
            person: people[regulars.indexOf(player)],
            values: [longest, current],
          }))}
        note={chartNote(t`Sitting out a match does not end a streak.`, regulars, winTotals)}
      />
      <Paged items={matchesByGame(counted).filter(([, own]) => comparableMatches(own).length > 0)} more={t`More games`}>
        {([{ key, title }, own]) => (
          <Section key={key} title={titleText(title)}>
            <StatTiles>
              <ScoreBestTiles history={history} counted={own} />
            </StatTiles>
          </Section>
        )}
      </Paged>
    </StatisticsPage>
  );
}
