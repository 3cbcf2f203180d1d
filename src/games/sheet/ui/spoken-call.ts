import { t } from '@lingui/core/macro';
import { present, type Seat } from '../../../engine/table';
import type { Moment } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { formatNumber } from '../../../ui/words';
import { openRound, type ScoreSheet, type SheetTypes } from '../rules/scores';
import { leadText } from './wording';

/** Each score as it is written and, once a round is complete, all its scores and who leads. */
export function spokenCall({ events, state }: Moment<SheetTypes>, before: ScoreSheet, name: Names): string | null {
  const round = openRound(before);
  const call = (seat: Seat, points: number | null | undefined): string =>
    typeof points === 'number'
      ? t`${{ player: name(seat) }}, ${{ points: formatNumber(points) }}`
      : t`${{ player: name(seat) }} sits out`;
  const calls =
    openRound(state) > round
      ? [
          t`Round ${{ round: round + 1 }}`,
          ...present(state.table).map((seat) => call(seat, state.rounds[round]?.[seat])),
          leadText(state, name),
        ]
      : events.map((event) => event.type === 'scored' && call(event.seat, event.points));
  return calls.filter(Boolean).join('. ') || null;
}
