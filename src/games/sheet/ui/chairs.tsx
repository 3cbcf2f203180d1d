import { t } from '@lingui/core/macro';
import { Check, Crown, Pencil } from 'lucide-preact';
import type { Seat } from '../../../engine/table';
import type { ChairContent } from '../../../game-kit/flat/ChairTile';
import type { Onlooker } from '../../../game-kit/match-props';
import { dotted } from '../../../ui/words';
import { isMidRound, playedRounds, type SheetTypes, totals } from '../rules/scores';
import { boxLabel, gainText, leaders, scoreText } from './wording';
import './flat-sheet.css';

/** What each chair shows: the total, and the score in the latest round or that one is due. */
export function chairsAt(match: Onlooker<SheetTypes>, onPick: (seat: Seat) => void): (seat: Seat) => ChairContent {
  const { state, name } = match;
  const [sums, ahead, played, midRound] = [totals(state), leaders(state), playedRounds(state), isMidRound(state)];
  const round = Math.max(played.length - 1, 0);
  return (seat) => {
    const [total = null, points] = [sums[seat], played[round]?.[seat]];
    const due = midRound && points === undefined;
    const leads = ahead.includes(seat);
    return {
      figure: total,
      label: dotted(
        boxLabel(name(seat), round, points),
        total !== null && t`${{ points: scoreText(total) }} in all`,
        leads && t`In the lead`,
      ),
      note: (due || leads || points !== undefined) && (
        <span class="score-chair-note" data-due={due || undefined}>
          {leads && <Crown />}
          {due ? <Pencil /> : midRound && <Check />}
          <span class="one-line">{due ? t`To score` : points !== undefined && gainText(points)}</span>
        </span>
      ),
      onClick: () => onPick(seat),
    };
  };
}
