import { range } from '../../../engine/lists';
import { placesOf } from '../../../engine/places';
import type { Outcome } from '../../../engine/referee';
import type { Seat } from '../../../engine/table';
import { finishingOrder } from '../../../records/ranking';
import { atTarget, hasScores, playedRounds, pointsIn, totals } from './scores';
import type { ScoreSheet, SheetTypes } from './sheet';
import { isAgainstTheGame, kindOf, type Side, sideOf, sidesOf } from './sides';

/** In the order of `sidesOf`. A side that has wholly left is behind all the others. */
function placesByScore(sheet: ScoreSheet, sides: readonly Side[]): number[] {
  const sums = totals(sheet);
  const seats = sides.map(({ seat }) => ({ score: sums[seat] ?? null }));
  const order = finishingOrder({ seats, lowestWins: sheet.options.lowestWins }, 'by-score');
  return placesOf(sides.map(({ left }, side) => [Number(left), order[side] ?? 0]));
}

/** The sides that the scores put first. With no scores, that is all who are still playing. */
export function firstByScore(sheet: ScoreSheet): Side[] {
  const sides = sidesOf(sheet);
  const order = placesByScore(sheet, sides);
  return sides.filter((_, side) => order[side] === 1);
}

function isPicked({ picked }: ScoreSheet, { seats }: Side): boolean {
  return seats.some((seat) => picked?.includes(seat));
}

/** By seat, the place of its side. A pick decides only among those in first place, so a corrected score beats it. */
export function places(sheet: ScoreSheet): number[] {
  const sides = sidesOf(sheet);
  const order = placesByScore(sheet, sides);
  const decided = placesOf(sides.map((side, at) => [order[at] ?? 0, order[at] === 1 && isPicked(sheet, side) ? 0 : 1]));
  const placeOf = (seat: Seat): number => decided[sides.findIndex(({ seats }) => seats.includes(seat))] ?? 0;
  return range(sheet.table.order.length).map(placeOf);
}

export function isOver(sheet: ScoreSheet): boolean {
  return sheet.finished || sheet.table.stopped !== null || atTarget(sheet).length > 0;
}

/** Whether the players beat the game, or null if nobody has said. Reaching the target with a high score is a win. */
function beatTheGame(sheet: ScoreSheet): boolean | null {
  if (sheet.picked) return sheet.picked.length > 0;
  return (atTarget(sheet).length > 0 && !sheet.options.lowestWins) || null;
}

/** Whether neither the scores nor the players have said how it came out. */
export function hasNoResult(sheet: ScoreSheet): boolean {
  if (isAgainstTheGame(sheet)) return beatTheGame(sheet) === null;
  return sheet.picked === null && !hasScores(sheet) && (sheet.options.pickWinner || sheet.finished);
}

export function outcomeOf(sheet: ScoreSheet): Outcome<SheetTypes['facts']> | null {
  if (!isOver(sheet)) return null;
  const { teams, categories, pickWinner } = sheet.options;
  const kind = hasNoResult(sheet) ? 'none' : kindOf(sheet);
  const scoresOf = (seat: Seat): (number | null)[] =>
    sheet.rounds.map((round) => pointsIn(round, sideOf(sheet, seat)) ?? null);
  return {
    places: places(sheet),
    facts: { rounds: pickWinner ? 0 : playedRounds(sheet).length },
    ...(kind !== 'individual' && { kind }),
    ...(kind === 'teams' && { teams }),
    ...(isAgainstTheGame(sheet) && beatTheGame(sheet) && { beatTheGame: true }),
    ...(categories.length > 0 &&
      hasScores(sheet) && { categories: { names: categories, scores: range(sheet.table.order.length).map(scoresOf) } }),
  };
}
