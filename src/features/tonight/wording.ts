import { plural, t } from '@lingui/core/macro';
import { leadersOf } from '../../records/statistics/win-totals';
import { shortListOf } from '../../ui/night-leaders';
import { nightOutcome } from '../../ui/results/wording';
import { isolated, matchCount } from '../../ui/words';
import { debtorsOf } from './night';
import type { Tonight } from './use-tonight';

/** "Cleo leads" */
export function leadText({ winTotals, name }: Tonight): string | null {
  const leaders = leadersOf(winTotals).map(({ player }) => name(player));
  if (leaders.length === 0) return null;
  return leaders.length === 1
    ? t`${{ player: shortListOf(leaders) }} leads`
    : t`${{ players: shortListOf(leaders) }} lead`;
}

/** "Cleo won the night" */
export function outcomeText({ winTotals, name, results }: Tonight): string {
  return nightOutcome(winTotals, name, 'whole') ?? matchCount(results.length);
}

/** The one thing most worth saying beside a name. */
export function playerNote({ forfeits, firstWins, streaks }: Tonight, player: string): string | null {
  const forfeit = forfeits.find((result) => debtorsOf(result).includes(player))?.forfeit?.text;
  const wins = streaks.get(player) ?? 0;
  if (firstWins.includes(player)) return t`first win ever`;
  if (wins > 1) return plural(wins, { other: '# in a row' });
  return forfeit ? t`owes: ${{ forfeit: isolated(forfeit) }}` : null;
}
