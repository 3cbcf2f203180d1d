import * as v from 'valibot';
import { expect, test } from 'vitest';
import { referee } from '../../../src/games/sheet/rules';
import { nextToScore, stillToScore } from '../../../src/games/sheet/rules/scores';
import { FINISHED, finalPlaces, play, score, sheetOf } from './sheets';

test('the highest total wins unless the table chose the lowest, and ties share a place', () => {
  const rounds = [
    [5, 9, -2, 3],
    [4, 0, 1, 0],
  ];
  expect(referee.scores(sheetOf(rounds))).toEqual([9, 9, -1, 3]);
  expect(finalPlaces(sheetOf(rounds))).toEqual([1, 1, 4, 3]);
  expect(finalPlaces(sheetOf(rounds, { lowestWins: true }))).toEqual([3, 3, 1, 2]);
});

test('0.1 and 0.2 tie with 0.3', () => {
  const sheet = sheetOf([
    [0.1, 0.3, -1.005],
    [0.2, 0, 1.005],
  ]);
  expect(referee.scores(sheet)).toEqual([0.3, 0.3, 0]);
  expect(finalPlaces(sheet)).toEqual([1, 1, 3]);
});

test('0 is a score and a blank is none, so sitting out never wins', () => {
  const rounds = [[0, null, -4]];
  expect(referee.scores(sheetOf(rounds))).toEqual([0, null, -4]);
  expect(finalPlaces(sheetOf(rounds))).toEqual([1, 3, 2]);
  expect(finalPlaces(sheetOf([[0, null, 4]], { lowestWins: true }))).toEqual([1, 3, 2]);
});

test('a target ends the match only when its round is complete', () => {
  const reached = sheetOf([[30, 10], [20]], { target: 50 });
  expect(referee.outcome(reached)).toBeNull();
  expect(referee.outcome(play(reached, score(1, 1, 45)))).toEqual({ places: [2, 1], facts: { rounds: 2 } });
});

test('where the lowest wins, reaching the target ends the match for the others to win', () => {
  expect(referee.outcome(sheetOf([[100, 26]], { target: 100, lowestWins: true })).places).toEqual([2, 1]);
});

test('rewriting an earlier box changes the total and leaves the open round as it was', () => {
  const sheet = play(sheetOf([[1, 2], [3]]), score(0, 1, 20));
  expect(sheet.rounds).toEqual([{ 0: 1, 1: 20 }, { 0: 3 }]);
});

test('a joiner starts in the open round, and a leaver neither holds it up nor wins', () => {
  const joined = play(sheetOf([[1, 90]]), { type: 'joined', seat: 2, after: 0 }, score(1, 0, 1), score(1, 2, 5));
  expect(joined.rounds).toHaveLength(2);
  const left = play(joined, { type: 'left', seat: 1 });
  expect(left.rounds).toHaveLength(3);
  expect(finalPlaces(left)).toEqual([2, 3, 1]);
});

test('a leaver who comes back keeps their total, and scores again from the open round', () => {
  const away = play(sheetOf([[1, 90, 2]]), { type: 'left', seat: 1 }, score(1, 0, 1), score(1, 2, 1), score(2, 0, 1));
  const back = play(away, { type: 'joined', seat: 1, after: 2 });
  expect(back.table.order).toEqual([0, 1, 2]);
  expect(stillToScore(back)).toEqual([1, 2]);
  const scored = play(back, score(2, 1, 5), score(2, 2, 1));
  expect(referee.scores(scored)).toEqual([3, 95, 4]);
  expect(finalPlaces(scored)).toEqual([3, 1, 2]);
});

test('a leaver who comes back to a round that they have scored is not asked again', () => {
  const back = play(sheetOf([[1, 2, 3], [4]]), { type: 'left', seat: 0 }, { type: 'joined', seat: 0, after: 2 });
  expect(stillToScore(back)).toEqual([1, 2]);
});

test('changing chairs changes who scores next, and nobody’s score', () => {
  const sheet = play(sheetOf([[1, 2, 3, 4], [10]]), { type: 'reseated', order: [0, 3, 1, 2] });
  expect(stillToScore(sheet)).toEqual([3, 1, 2]);
  expect(referee.scores(sheet)).toEqual([11, 2, 3, 4]);
  expect(finalPlaces(sheet)).toEqual([1, 4, 3, 2]);
});

test('scoring goes on clockwise from whoever scored, past those who have', () => {
  const sheet = play(sheetOf([[1, 2, 3, 4], [10]]), score(1, 2, 1));
  expect([nextToScore(sheet, 2), nextToScore(sheet, 3)]).toEqual([3, 1]);
  expect(nextToScore(play(sheet, score(1, 3, 1)), 1)).toBeNull();
});

test('one player can keep a sheet alone', () => {
  expect(finalPlaces(sheetOf([[7], [8]]))).toEqual([1]);
});

test('with a score struck out, later rounds stand', () => {
  const sheet = [score(1, 0, 2), score(1, 1, 3)].reduce(
    referee.apply,
    play(referee.start(2, 0, v.parse(referee.options, {})), score(0, 0, 1)),
  );
  expect(sheet.rounds).toEqual([{ 0: 1 }, { 0: 2, 1: 3 }, {}]);
});

test.each([
  [score(2, 0, 1), 'no-such-round'],
  [score(-1, 0, 1), 'no-such-round'],
  [score(0, 2, 1), 'no-such-seat'],
  [score(0, 0, Number.NaN), 'not-a-score'],
  [score(0, 0, 1e9), 'not-a-score'],
  [score(0, 0, 0.0001), 'not-a-score'],
  [FINISHED, 'no-scores'],
])('%j is nonsense', (event, reason) => {
  expect(referee.check(sheetOf([[null, null]]), event)).toMatchObject({ ok: false, reason, final: true });
});

test('a match is known by the name of its game', () => {
  expect(referee.playedAs({ title: ' Gin  rummy ', lowestWins: true })).toEqual({
    title: 'Gin rummy',
    lowestWins: true,
  });
  expect(referee.playedAs(v.parse(referee.options, {}))).toEqual({ title: '', lowestWins: false });
});
