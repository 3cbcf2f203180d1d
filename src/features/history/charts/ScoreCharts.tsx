import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { comparableMatches } from '../../../records/statistics/bests';
import type { CountedMatch } from '../../../records/statistics/counted-match';
import type { PlayedGame } from '../../../records/statistics/filter';
import { bandsOf, scoresOf, spreadOf } from '../../../records/statistics/scores';
import { ColumnChart } from '../../../ui/charts/ColumnChart';
import { gameName } from '../../../ui/results/wording';
import { formatNumber } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { SpreadChart } from './SpreadChart';

/** The final scores of one game, by player and in all. */
export function ScoreCharts({
  history,
  game,
  counted,
}: HistoryProps & { readonly game: PlayedGame; readonly counted: readonly CountedMatch[] }): JSX.Element | null {
  const title = gameName(game);
  const matches = comparableMatches(counted);
  const scores = scoresOf(matches);
  if (scores.size === 0) return null;
  const lowestWins = matches[0]?.result.lowestWins;
  const spreads = [...scores]
    .sort(([, one], [, other]) => other.length - one.length)
    .slice(0, PLAYER_COLOURS)
    .map(([player, own]) => spreadOf(player, own))
    .sort((one, other) => (one.median - other.median) * (lowestWins ? 1 : -1));
  const columns = bandsOf([...scores.values()].flat()).map(({ from, to, count }) => ({
    label: from === to ? formatNumber(from) : t`${{ lowest: formatNumber(from) }} to ${{ highest: formatNumber(to) }}`,
    tick: formatNumber(from),
    value: count,
  }));
  return (
    <>
      <SpreadChart
        history={history}
        title={t`${{ game: title }} scores by player`}
        spreads={spreads}
        players={scores.size}
      />
      <ColumnChart
        title={t`All ${{ game: title }} scores`}
        columnHeading={t`Score`}
        valueHeading={t`How often`}
        columns={columns}
        note={lowestWins ? t`The lowest score wins.` : t`The highest score wins.`}
      />
    </>
  );
}
