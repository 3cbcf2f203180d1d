import * as v from 'valibot';
import { expect } from 'vitest';
import { referee } from '../../../src/games/sheet/rules';

export const score = (round, seat, points) => ({ type: 'scored', round, seat, points });
export const FINISHED = { type: 'finished' };

export function play(sheet, ...events) {
  return events.reduce((before, event) => {
    expect(referee.check(before, event)).toMatchObject({ ok: true });
    return referee.apply(before, event);
  }, sheet);
}

export function sheetOf(rounds, options = {}) {
  const start = referee.start(rounds[0].length, 0, v.parse(referee.options, options));
  return play(start, ...rounds.flatMap((boxes, round) => boxes.map((points, seat) => score(round, seat, points))));
}

export const finalPlaces = (sheet) => referee.outcome(play(sheet, FINISHED)).places;

export const emptySheet = (seats, options) => referee.start(seats, 0, v.parse(referee.options, options));
