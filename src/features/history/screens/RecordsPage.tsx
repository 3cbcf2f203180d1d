import { greatest } from 'd3';
import type { ComponentChildren, JSX } from 'preact';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { BarChart } from '../../../ui/charts/BarChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { shortDate } from '../../../ui/dates';
import { countOf } from '../../../ui/old-globals';
import { dotted, formatNumber, matchCount } from '../../../ui/words';
import type { LedgerProps } from '../ledger';
import { gameKey, gamesIn, type PlayedGame } from '../statistics/filter';
import { longestMatch, type MatchFeat, nightRecords, scoreRecords } from '../statistics/records';
import { regularsOf } from '../statistics/standings';
import { type Streaks, streaksOf } from '../statistics/streaks';
import { chartNote, fewOf } from '../wording';
import { Paged, StatisticsPage } from './Page';

export function RecordsPage({ ledger }: LedgerProps): JSX.Element {
  const { contests, standings } = ledger.selection.value;
  const streaks = streaksOf(contests);
  const regulars = regularsOf(standings, PLAYER_COLOURS).map(({ player }) => player);
  const people = ledger.people(regulars);
  const { bestNight, busiest } = nightRecords(contests);
  const longest = longestMatch(contests);

  function runTile(
    label: string,
    run: Exclude<keyof Streaks, 'player'>,
    detail: (length: number) => string,
  ): ComponentChildren {
    const length = greatest(streaks.map((own) => own[run])) ?? 0;
    const holders = streaks.filter((own) => own[run] === length).map(({ player }) => ledger.name(player));
    return length > 1 && <StatTile label={label} value={fewOf(holders)} detail={detail(length)} />;
  }
  const inARow = (length: number): string => `${countOf(length, 'win')} in a row`;

  return (
    <StatisticsPage ledger={ledger} title="Streaks and records">
      <StatTiles>
        {runTile('Longest streak', 'longest', inARow)}
        {runTile('On a streak now', 'current', inARow)}
        {runTile('Longest wait', 'drought', (length) => `${matchCount(length)} without a win`)}
        {bestNight && (
          <StatTile
            label="Best night"
            value={ledger.name(bestNight.player)}
            detail={dotted(countOf(bestNight.wins, 'win'), shortDate(bestNight.night))}
            href={ledger.link('night', bestNight.night)}
          />
        )}
        {busiest && (
          <StatTile
            label="Busiest night"
            value={matchCount(busiest.matches)}
            detail={shortDate(busiest.night)}
            href={ledger.link('night', busiest.night)}
          />
        )}
        {longest && (
          <StatTile
            label="Longest match"
            value={`${formatNumber(Math.round(longest.minutes ?? 0))} min`}
            detail={dotted(longest.title, shortDate(longest.night))}
            href={ledger.link('match', longest.id)}
          />
        )}
      </StatTiles>
      <BarChart
        title="Wins in a row"
        rowHeading="Player"
        parts={['Longest', 'Now']}
        rows={streaks
          .filter(({ player }) => regulars.includes(player))
          .sort((one, other) => other.longest - one.longest)
          .map(({ player, longest, current }) => ({
            label: ledger.name(player),
            person: people[regulars.indexOf(player)],
            values: [longest, current],
          }))}
        note={chartNote('Sitting a match out breaks no streak.', regulars, standings)}
      />
      <Paged items={gamesIn(contests.map(({ result }) => result))} more="More games">
        {(game) => <GameRecords key={game.key} ledger={ledger} game={game} />}
      </Paged>
    </StatisticsPage>
  );
}

function GameRecords({ ledger, game }: LedgerProps & { readonly game: PlayedGame }): ComponentChildren {
  const { best, worst, margin } = scoreRecords(
    ledger.selection.value.contests.filter(({ result }) => gameKey(result.title) === game.key),
  );
  const tile = (label: string, feat: MatchFeat | undefined): ComponentChildren =>
    feat && (
      <StatTile
        label={label}
        value={formatNumber(feat.value)}
        detail={dotted(ledger.name(feat.player), shortDate(feat.result.night))}
        href={ledger.link('match', feat.result.id)}
      />
    );
  if (!best && !worst && !margin) return null;
  return (
    <section class="stack">
      <h2 class="history-heading">{game.title}</h2>
      <StatTiles>
        {tile('Best winning score', best)}
        {tile('Widest win', margin)}
        {tile('Worst score', worst)}
      </StatTiles>
    </section>
  );
}
