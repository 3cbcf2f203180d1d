import type { JSX } from 'preact';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { type GridCell, GridChart } from '../../../ui/charts/GridChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { countOf } from '../../../ui/old-globals';
import { formatNumber } from '../../../ui/words';
import type { LedgerProps } from '../ledger';
import { nemesisIn, rivalriesOf } from '../statistics/rivals';
import { regularsOf } from '../statistics/standings';
import { chartNote, leadOf } from '../wording';
import { StatisticsPage } from './Page';

export function RivalsPage({ ledger }: LedgerProps): JSX.Element {
  const { contests, standings } = ledger.selection.value;
  const players = regularsOf(standings, PLAYER_COLOURS).map(({ player }) => player);
  const rivalries = players.map((player) => rivalriesOf(contests, player));

  function cell(row: number, column: number): GridCell | null {
    const rivalry = rivalries[row]?.find(({ rival }) => rival === players[column]);
    if (!rivalry) return null;
    const { rival, ahead, behind, level } = rivalry;
    const ties = level > 0 ? `, level ${formatNumber(level)}` : '';
    return {
      text: String(ahead),
      // Only a lead is coloured, and fully from two in three.
      strength: ahead > behind ? 0.3 + (2.1 * (ahead - behind)) / (ahead + behind) : 0,
      detail: `${ledger.name(players[row] ?? '')} finished ahead of ${ledger.name(rival)} ${countOf(ahead, 'time')}, behind ${formatNumber(behind)}${ties}.`,
    };
  }

  return (
    <StatisticsPage ledger={ledger} title="Head to head">
      <GridChart
        title="Who finishes ahead"
        people={ledger.people(players)}
        rowHeading="Ahead of"
        cell={cell}
        note={chartNote('How often each row finished ahead of each column. Colour marks a lead.', players, standings)}
      />
      <StatTiles>
        {players.map((player, index) => {
          const nemesis = nemesisIn(rivalries[index] ?? []);
          return (
            <StatTile
              key={player}
              label={`${ledger.name(player)}’s nemesis`}
              value={nemesis ? ledger.name(nemesis.rival) : 'Nobody'}
              detail={nemesis ? leadOf(nemesis) : 'trails no one'}
              href={ledger.link('player', player)}
            />
          );
        })}
      </StatTiles>
    </StatisticsPage>
  );
}
