import type { OwnTurn } from '../../../engine/own-turn';
import { present, type Seat } from '../../../engine/table';
import { hasRounds } from './options';
import { isDue, isMidRound, openRound } from './scores';
import type { ScoreSheet, SheetTypes } from './sheet';
import { columnOf } from './sides';

/** Whether a player may write this box: theirs or their team's, in the open round or in any category. */
export function isOwnBox(sheet: ScoreSheet, seat: Seat, box: { readonly round: number; readonly seat: Seat }): boolean {
  return (
    columnOf(sheet, seat).seats.includes(box.seat) && (!hasRounds(sheet.options) || box.round === openRound(sheet))
  );
}

/** Everyone writes their own score at once. The table waits for the rest as soon as one has. */
export const ownTurn: OwnTurn<SheetTypes> = {
  occasion(sheet) {
    const { options } = sheet;
    if (options.pickWinner) return null;
    return hasRounds(options) ? `round:${openRound(sheet)}` : JSON.stringify(options.categories);
  },
  isOwn: (sheet, seat, event) => event.type === 'scored' && isOwnBox(sheet, seat, event),
  awaited: (sheet) => (isMidRound(sheet) ? present(sheet.table).filter((seat) => isDue(sheet, seat)) : []),
};
