import { t } from '@lingui/core/macro';
import { Check, Crown, Pencil } from 'lucide-preact';
import type { Seat } from '../../../engine/table';
import type { ChairContent } from '../../../game-kit/flat/ChairTile';
import type { Onlooker } from '../../../game-kit/match-props';
import { teamName } from '../../../game-kit/titles/team-name';
import { dotted } from '../../../ui/words';
import { boxOf, isMidRound, openRound, playedRounds, totals } from '../rules/scores';
import type { SheetTypes } from '../rules/sheet';
import { kindOf } from '../rules/sides';
import { boxLabel, gainText, leaders, scoreText } from './wording';
import './flat-sheet.css';

/** What each chair shows: its side's total, and its team, or the score in the latest row, or that one is due. */
export function chairsAt(match: Onlooker<SheetTypes>, onPick: (seat: Seat) => void): (seat: Seat) => ChairContent {
  const { state, name } = match;
  const [sums, ahead, midRound] = [totals(state), leaders(state), isMidRound(state)];
  const round = midRound ? openRound(state) : Math.max(playedRounds(state).length - 1, 0);
  return (seat) => {
    const [total = null, points] = [sums[seat], boxOf(state, round, seat)];
    const due = midRound && points === undefined;
    const leads = ahead.some(({ seats }) => seats.includes(seat));
    const team = kindOf(state) === 'teams' && teamName(state.options.teams[seat] ?? 0);
    const words = team || (due ? t`To score` : points !== undefined && gainText(points));
    return {
      figure: total,
      label: dotted(
        boxLabel(state, name(seat), round, points),
        team,
        total !== null && t`${{ points: scoreText(total) }} in all`,
        leads && t`In the lead`,
      ),
      note: (words || leads) && (
        <span class="score-chair-note" data-due={due || undefined}>
          {leads && <Crown />}
          {due ? <Pencil /> : midRound && <Check />}
          <span class="one-line">{words}</span>
        </span>
      ),
      onClick: () => onPick(seat),
    };
  };
}
