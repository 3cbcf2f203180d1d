import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { PLAYER_COLOURS } from '../../../records/schemas';
import type { CountedMatch } from '../../../records/statistics/counted-match';
import { gameKey, gamesIn, type PlayedGame } from '../../../records/statistics/filter';
import { bandsOf, scoresOf, spreadOf } from '../../../records/statistics/scores';
import { ColumnChart } from '../../../ui/charts/ColumnChart';
import { formatNumber, titleText } from '../../../ui/words';
import { SpreadChart } from '../charts/SpreadChart';
import type { HistoryProps } from '../shown-history';
import { StatisticsPage } from './HistoryPage';

const MOST_GAMES = 4;

/** Scores of different games cannot be compared, so each has charts of its own. */
export function ScoresPage({ history }: HistoryProps): JSX.Element {
  const scored = history.filtered.value.counted.filter(
    ({ result, participants }) => result.status === 'played' && participants.some(({ score }) => score !== null),
  );
  const games = gamesIn(scored.map(({ result }) => result));
  return (
    <StatisticsPage history={history} title={t`Scores`}>
      {games.slice(0, MOST_GAMES).map((game) => (
        <GameScores
          key={game.key}
          history={history}
          game={game}
          counted={scored.filter(({ result }) => gameKey(result.title) === game.key)}
        />
      ))}
      {games.length === 0 && <p class="panel quiet">{t`None of these matches was played to the end with scores.`}</p>}
      {games.length > MOST_GAMES && (
        <p class="small quiet">{t`These are the most played games. Use the filter to see the others.`}</p>
      )}
    </StatisticsPage>
  );
}

function GameScores({
  history,
  game,
  counted,
}: HistoryProps & { readonly game: PlayedGame; readonly counted: readonly CountedMatch[] }): JSX.Element {
  const title = titleText(game.title);
  const scores = scoresOf(counted);
  const spreads = [...scores]
    .sort(([, one], [, other]) => other.length - one.length)
    .slice(0, PLAYER_COLOURS)
    .map(([player, own]) => spreadOf(player, own))
    .sort((one, other) => (one.median - other.median) * (game.lowestWins ? 1 : -1));
  const columns = bandsOf([...scores.values()].flat()).map(({ from, to, count }) => ({
    label: from === to ? formatNumber(from) : t`${{ lowest: formatNumber(from) }} to ${{ highest: formatNumber(to) }}`,
    tick: formatNumber(from),
    value: count,
  }));
  return (
    <section class="stack">
      <h2 class="history-heading">{title}</h2>
      <SpreadChart history={history} title={t`${{ game: title }} scores by player`} spreads={spreads} />
      <ColumnChart
        title={t`All ${{ game: title }} scores`}
        columnHeading={t`Score`}
        valueHeading={t`How often`}
        columns={columns}
        note={game.lowestWins ? t`The lowest score wins.` : t`The highest score wins.`}
      />
    </section>
  );
}
