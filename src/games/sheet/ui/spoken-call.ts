import { t } from '@lingui/core/macro';
import type { Moment } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { formatNumber } from '../../../ui/words';
import { openRound, pointsIn, stillToScore } from '../rules/scores';
import type { ScoreSheet, SheetTypes } from '../rules/sheet';
import { columnOf, columnsOf, type Side } from '../rules/sides';
import { sideName } from './side-names';
import { leadText, rowName } from './wording';

/** Each score as it is written and, once a row is complete, all its scores and who leads. */
export function spokenCall({ events, state }: Moment<SheetTypes>, before: ScoreSheet, name: Names): string | null {
  const round = openRound(before);
  const call = (column: Side, points: number | null | undefined): string => {
    const player = sideName(state, column, name);
    return typeof points === 'number' ? t`${player}, ${{ points: formatNumber(points) }}` : t`${player} sits out`;
  };
  const filledLast = stillToScore(state).length === 0 && stillToScore(before).length > 0;
  const calls =
    openRound(state) > round || filledLast
      ? [
          rowName(state, round),
          ...columnsOf(state).map((column) => !column.left && call(column, pointsIn(state.rounds[round], column))),
          leadText(state, name),
        ]
      : events.map((event) => event.type === 'scored' && call(columnOf(state, event.seat), event.points));
  return calls.filter(Boolean).join('. ') || null;
}
