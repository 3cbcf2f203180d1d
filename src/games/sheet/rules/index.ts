import { isBallotEvent } from '../../../engine/ballot';
import { range } from '../../../engine/lists';
import type { EventOf, Referee } from '../../../engine/referee';
import { ALLOWED, type Checked, refuse, refuseFinally } from '../../../engine/result';
import {
  applyTableEvent,
  checkTableEvent,
  isTableEvent,
  leftOf,
  present,
  type Seat,
  startTable,
  TABLE_EVENTS,
  type TableEvent,
} from '../../../engine/table';
import { tagged } from '../../../engine/tagged';
import { tidy } from '../../../engine/text';
import { SHEET_SEATS } from '../limits';
import { dropsScores, withOptions } from './change-options';
import { hasRounds, OptionsSchema } from './options';
import { firstByScore, isOver, outcomeOf } from './outcome';
import { ownTurn } from './own-turn';
import { isPoints } from './points';
import { hasScores, openRound, stillToScore, totals, whoseTurn } from './scores';
import { type Scored, type ScoreSheet, SHEET_EVENTS, type SheetTypes } from './sheet';
import { columnOf, isAgainstTheGame, kindOf, sidesOf } from './sides';

type SheetCheck = Checked<SheetTypes['reason']>;

/** A seat that has left passes, so that its earlier boxes can be corrected. */
function checkScore(sheet: ScoreSheet, { round, seat, points }: Scored): SheetCheck {
  if (!sheet.table.order.includes(seat)) return refuseFinally('no-such-seat');
  if (!Number.isInteger(round) || !sheet.rounds[round] || sheet.options.pickWinner)
    return refuseFinally('no-such-round');
  return points === null || isPoints(points) ? ALLOWED : refuseFinally('not-a-score');
}

function checkWinners(sheet: ScoreSheet, winners: readonly Seat[] | null): SheetCheck {
  if (winners?.some((seat) => !sheet.table.order.includes(seat))) return refuseFinally('no-such-seat');
  if (!winners || isAgainstTheGame(sheet)) return ALLOWED;
  const first = firstByScore(sheet).flatMap(({ seats }) => seats);
  return winners.length > 0 && winners.every((seat) => first.includes(seat)) ? ALLOWED : refuseFinally('no-winner');
}

/** After a correction, a score can belong to a round that has not opened yet. Writing it opens that round. */
function write(sheet: ScoreSheet, { round, seat, points }: Scored): ScoreSheet {
  const missing = Math.max(0, round + 1 - sheet.rounds.length);
  if (missing > 0 && sheet.options.categories.length > 0) return sheet;
  const rounds = [...sheet.rounds, ...range(missing).map(() => ({}))];
  const boxes = { ...rounds[round] };
  for (const sharer of columnOf(sheet, seat).seats) if (sharer !== seat) Reflect.deleteProperty(boxes, sharer);
  return { ...sheet, rounds: rounds.with(round, { ...boxes, [seat]: points }) };
}

/** Where players take turns, a score in the open round passes the turn on from whoever made it. */
function turnAfter(sheet: ScoreSheet, { round, seat }: Scored): Seat {
  const turn = whoseTurn(sheet);
  if (turn === null || round !== openRound(sheet) || !stillToScore(sheet).includes(columnOf(sheet, seat).seat))
    return sheet.table.turn;
  return leftOf(sheet.table, columnOf(sheet, seat).seats.includes(turn) ? turn : seat);
}

/** A newcomer joins the team with the fewest players at the table. */
function withTableEvent(sheet: ScoreSheet, event: TableEvent): ScoreSheet {
  const { options } = sheet;
  const table = applyTableEvent(sheet.table, event);
  if (options.kind !== 'teams' || table.order.length === options.teams.length) return { ...sheet, table };
  const sizes = sidesOf(sheet).map(({ seats }) => seats.filter((seat) => !table.left.includes(seat)).length);
  const team = sizes.length < 2 ? 1 : sizes.indexOf(Math.min(...sizes));
  return { ...sheet, table, options: { ...options, teams: [...options.teams, team] } };
}

function withEvent(sheet: ScoreSheet, event: EventOf<SheetTypes>): ScoreSheet {
  if (isTableEvent(event)) return withTableEvent(sheet, event);
  if (isBallotEvent(event)) return sheet;
  switch (event.type) {
    case 'scored': {
      const turn = turnAfter(sheet, event);
      return write(turn === sheet.table.turn ? sheet : { ...sheet, table: { ...sheet.table, turn } }, event);
    }
    case 'finished': {
      // A lone player who finishes without saying otherwise has won.
      const { winners = kindOf(sheet) === 'solo' ? sheet.table.order : null } = event;
      return { ...sheet, finished: true, picked: winners };
    }
    case 'winners-picked':
      return { ...sheet, picked: event.winners };
    case 'options-changed':
      return withOptions(sheet, event.options);
  }
}

/** Opens the next round once every box is filled, and passes the deal to the left for each round that has opened. */
function withRoundOpen(before: ScoreSheet, sheet: ScoreSheet): ScoreSheet {
  if (!hasRounds(sheet.options)) return sheet;
  const rounds = stillToScore(sheet).length > 0 ? sheet.rounds : [...sheet.rounds, {}];
  const opened = rounds.length - before.rounds.length;
  if (opened <= 0 || sheet.options.takesTurns) return { ...sheet, rounds };
  const turn = range(opened).reduce((dealer) => leftOf(sheet.table, dealer), before.table.turn);
  return { ...sheet, rounds, table: { ...sheet.table, turn } };
}

export const referee: Referee<SheetTypes> = {
  options: OptionsSchema,
  event: tagged('type', [...SHEET_EVENTS, ...TABLE_EVENTS]),

  start: (seats, starter, options) =>
    withOptions({ table: startTable(seats, starter), options, rounds: [{}], finished: false, picked: null }, options),

  check(sheet, event) {
    if (isTableEvent(event)) return checkTableEvent(sheet.table, event, SHEET_SEATS);
    if (isBallotEvent(event)) return refuseFinally('no-vote');
    switch (event.type) {
      case 'scored':
        return checkScore(sheet, event);
      case 'finished':
        if (event.winners !== undefined) return checkWinners(sheet, event.winners);
        return hasScores(sheet) ? ALLOWED : refuseFinally('no-scores');
      case 'winners-picked':
        return isOver(sheet) ? checkWinners(sheet, event.winners) : refuseFinally('no-winner');
      case 'options-changed':
        return dropsScores(sheet, event.options) ? refuse('drops-scores') : ALLOWED;
    }
  },

  apply: (sheet, event) => withRoundOpen(sheet, withEvent(sheet, event)),

  scores: totals,

  outcome: outcomeOf,

  ownTurn,

  mayFollowTheEnd: ({ type }) => type === 'winners-picked' || type === 'options-changed',

  turnStatus: (sheet) => ({ turn: whoseTurn(sheet), clock: null, ballot: null }),

  progress(sheet) {
    const { pickWinner, categories } = sheet.options;
    if (pickWinner) return { reached: 0 };
    return { reached: openRound(sheet) + 1, ...(categories.length > 0 && { goal: categories.length }) };
  },

  playedAs: ({ title, lowestWins }) => ({ title: tidy(title), lowestWins }),

  currentOptions: ({ options, table }) => ({
    ...options,
    teams: present(table).flatMap((seat) => options.teams[seat] ?? []),
  }),
};
