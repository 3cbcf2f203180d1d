import type { JSX } from 'preact';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { ColumnChart } from '../../../ui/charts/ColumnChart';
import { formatNumber } from '../../../ui/words';
import { SpreadChart } from '../charts/SpreadChart';
import type { LedgerProps } from '../ledger';
import type { Contest } from '../statistics/contest';
import { gameKey, gamesIn, type PlayedGame } from '../statistics/filter';
import { bandsOf, scoresOf, spreadOf } from '../statistics/scores';
import { StatisticsPage } from './Page';

const MOST_GAMES = 4;

/** Scores of different games cannot be compared, so each has charts of its own. */
export function ScoresPage({ ledger }: LedgerProps): JSX.Element {
  const scored = ledger.selection.value.contests.filter(
    ({ result, entrants }) => result.status === 'played' && entrants.some(({ score }) => score !== null),
  );
  const games = gamesIn(scored.map(({ result }) => result));
  return (
    <StatisticsPage ledger={ledger} title="Scores">
      {games.slice(0, MOST_GAMES).map((game) => (
        <GameScores
          key={game.key}
          ledger={ledger}
          game={game}
          contests={scored.filter(({ result }) => gameKey(result.title) === game.key)}
        />
      ))}
      {games.length === 0 && <p class="panel quiet">None of these matches was played to the end with scores.</p>}
      {games.length > MOST_GAMES && (
        <p class="small quiet">These are the most played games. The filter finds the others.</p>
      )}
    </StatisticsPage>
  );
}

function GameScores({
  ledger,
  game,
  contests,
}: LedgerProps & { readonly game: PlayedGame; readonly contests: readonly Contest[] }): JSX.Element {
  const scores = scoresOf(contests);
  const spreads = [...scores]
    .sort(([, one], [, other]) => other.length - one.length)
    .slice(0, PLAYER_COLOURS)
    .map(([player, own]) => spreadOf(player, own))
    .sort((one, other) => (one.median - other.median) * (game.lowestWins ? 1 : -1));
  const columns = bandsOf([...scores.values()].flat()).map(({ from, to, count }) => ({
    label: from === to ? formatNumber(from) : `${formatNumber(from)} to ${formatNumber(to)}`,
    tick: formatNumber(from),
    value: count,
  }));
  return (
    <section class="stack">
      <h2 class="history-heading">{game.title}</h2>
      <SpreadChart ledger={ledger} title={`${game.title} scores by player`} spreads={spreads} />
      <ColumnChart
        title={`All ${game.title} scores`}
        columnHeading="Score"
        valueHeading="Times"
        columns={columns}
        note={`The ${game.lowestWins ? 'lowest' : 'highest'} score wins.`}
      />
    </section>
  );
}
