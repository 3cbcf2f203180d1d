import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { matchesWithPartners } from '../../../records/statistics/filter';
import { bestPartnerIn, partnershipsOf } from '../../../records/statistics/partners';
import { nemesisIn, type Rivalry, rivalriesOf } from '../../../records/statistics/rivals';
import { regularsOf } from '../../../records/statistics/win-totals';
import { type GridCell, GridChart } from '../../../ui/charts/GridChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { formatNumber } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { chartNote, nemesisTile } from '../wording';
import { BestPartnerTile } from './Headlines';
import { StatisticsPage } from './HistoryPage';

function rivalryText(player: string, rival: string, rivalry: Rivalry): string {
  const [ahead, behind, tied] = [rivalry.ahead, formatNumber(rivalry.behind), formatNumber(rivalry.tied)];
  return rivalry.tied > 0
    ? plural(ahead, {
        one: `${player} finished ahead of ${rival} # time, behind ${behind}, tied ${tied}.`,
        other: `${player} finished ahead of ${rival} # times, behind ${behind}, tied ${tied}.`,
      })
    : plural(ahead, {
        one: `${player} finished ahead of ${rival} # time, behind ${behind}.`,
        other: `${player} finished ahead of ${rival} # times, behind ${behind}.`,
      });
}

export function RivalsPage({ history }: HistoryProps): JSX.Element {
  const { counted, winTotals, listed, filter } = history.filtered.value;
  const players = regularsOf(winTotals, PLAYER_COLOURS).map(({ player }) => player);
  const rivalries = players.map((player) => rivalriesOf(counted, player));
  const shared = matchesWithPartners(listed, filter.withBots);

  function cell(row: number, column: number): GridCell | null {
    const rivalry = rivalries[row]?.find(({ rival }) => rival === players[column]);
    if (!rivalry) return null;
    const { ahead, behind } = rivalry;
    return {
      text: formatNumber(ahead),
      // Only a lead is coloured, at full strength once it is two to one.
      strength: ahead > behind ? 0.3 + (2.1 * (ahead - behind)) / (ahead + behind) : 0,
      detail: rivalryText(history.name(players[row] ?? ''), history.name(rivalry.rival), rivalry),
    };
  }

  return (
    <StatisticsPage history={history} title={t`Head to head`}>
      <GridChart
        title={t`Who finishes ahead`}
        people={history.people(players)}
        rowHeading={t`Ahead of`}
        cell={cell}
        note={chartNote(
          t`How often the player in each row finished ahead of the player in each column. Colour shows who leads. Teammates are not compared.`,
          players,
          winTotals,
        )}
      />
      <StatTiles>
        {players.map((player, index) => {
          const nemesis = nemesisIn(rivalries[index] ?? []);
          return (
            <StatTile
              key={player}
              label={t`${{ player: history.name(player) }}’s nemesis`}
              {...nemesisTile(nemesis, history.name)}
              href={history.link('player', player)}
            />
          );
        })}
      </StatTiles>
      <StatTiles>
        {players.map((player) => (
          <BestPartnerTile
            key={player}
            history={history}
            player={player}
            best={bestPartnerIn(partnershipsOf(shared, player))}
          />
        ))}
      </StatTiles>
    </StatisticsPage>
  );
}
