import { isBallotEvent } from '../../../engine/ballot';
import { range } from '../../../engine/lists';
import type { Referee } from '../../../engine/referee';
import { ALLOWED, type Checked, refuseFinally } from '../../../engine/result';
import { applyTableEvent, checkTableEvent, isTableEvent, startTable, TABLE_EVENTS } from '../../../engine/table';
import { tagged } from '../../../engine/tagged';
import { tidy } from '../../../engine/text';
import { SHEET_SEATS } from '../limits';
import { isPoints } from './points';
import {
  OptionsSchema,
  openRound,
  places,
  playedRounds,
  type Scored,
  type ScoreSheet,
  SHEET_EVENTS,
  type SheetTypes,
  stillToScore,
  targetReached,
  totals,
} from './scores';

/** A seat that has left passes, so that its earlier boxes can be corrected. */
function checkScore(sheet: ScoreSheet, { round, seat, points }: Scored): Checked<SheetTypes['reason']> {
  if (!sheet.table.order.includes(seat)) return refuseFinally('no-such-seat');
  if (!Number.isInteger(round) || !sheet.rounds[round]) return refuseFinally('no-such-round');
  return points === null || isPoints(points) ? ALLOWED : refuseFinally('not-a-score');
}

/** After a correction, a score can belong to a round that has not opened yet. Writing it opens that round. */
function write(sheet: ScoreSheet, { round, seat, points }: Scored): ScoreSheet {
  const rounds = [...sheet.rounds, ...range(Math.max(0, round - openRound(sheet))).map(() => ({}))];
  return { ...sheet, rounds: rounds.with(round, { ...rounds[round], [seat]: points }) };
}

function withRoundOpen(sheet: ScoreSheet): ScoreSheet {
  return stillToScore(sheet).length > 0 ? sheet : { ...sheet, rounds: [...sheet.rounds, {}] };
}

export const referee: Referee<SheetTypes> = {
  options: OptionsSchema,
  event: tagged('type', [...SHEET_EVENTS, ...TABLE_EVENTS]),

  start: (seats, starter, options) => ({ table: startTable(seats, starter), options, rounds: [{}], finished: false }),

  check(sheet, event) {
    if (isTableEvent(event)) return checkTableEvent(sheet.table, event, SHEET_SEATS);
    if (isBallotEvent(event)) return refuseFinally('no-vote');
    if (event.type === 'scored') return checkScore(sheet, event);
    return totals(sheet).some((total) => total !== null) ? ALLOWED : refuseFinally('no-scores');
  },

  apply(sheet, event) {
    if (isTableEvent(event)) return withRoundOpen({ ...sheet, table: applyTableEvent(sheet.table, event) });
    if (isBallotEvent(event)) return sheet;
    return event.type === 'scored' ? withRoundOpen(write(sheet, event)) : { ...sheet, finished: true };
  },

  scores: totals,

  outcome(sheet) {
    if (!sheet.finished && !sheet.table.stopped && !targetReached(sheet)) return null;
    return { places: places(sheet), facts: { rounds: playedRounds(sheet).length } };
  },

  turnStatus: () => ({ turn: null, clock: null, ballot: null }),

  progress: (sheet) => ({ reached: openRound(sheet) + 1 }),

  playedAs: ({ title, lowestWins }) => ({ title: tidy(title), lowestWins }),
};
