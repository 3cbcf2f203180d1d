import { expect, test } from 'vitest';
import { referee } from '../../../src/games/scruples/rules';
import { ADA, BEN, CLEO, DEV, scruples } from './table';

const LIGHTER = { type: 'way-changed', lighter: true };
const EVERY_TURN = { type: 'way-changed', lighter: false };
const challenge = (table, challenger, defendant) =>
  table.tap({ type: 'challenged', challenger, defendant, clock: null }).vote({ halos: 1, pitchforks: 3 });
const won = (seat, cards) => ({ type: 'winner-named', seat, cards });

test('with only challenges followed, it is nobody’s turn and no hand is known', () => {
  const table = scruples().ask(CLEO, 'right').tap(LIGHTER);
  expect(table.turnStatus.turn).toBeNull();
  expect(referee.scores(table.state)).toEqual([null, null, null, null]);
  expect(table.calls(ADA)).toEqual([]);
  expect(() => table.ask(ADA, 'right')).toThrow('hands-unknown');
});

test('anyone may challenge anyone else, and no run of verdicts ends the match', () => {
  const table = challenge(challenge(scruples().holding(1, 5, 5, 5).tap(LIGHTER), ADA, BEN), ADA, CLEO);
  expect(table.outcome).toBeNull();
  expect(table.facts.challenges).toEqual([
    [ADA, BEN, ADA],
    [ADA, CLEO, ADA],
  ]);
  expect(() => challenge(table, BEN, BEN)).toThrow('own-answer');
});

test('a challenge goes on when the way changes in the middle of it', () => {
  const table = scruples().ask(CLEO, 'wrong').challenge(ADA).tap(LIGHTER);
  expect(table.turnStatus.turn).toBe(ADA);
  expect(table.vote({ halos: 3, pitchforks: 1 }).facts.challenges).toEqual([[ADA, CLEO, CLEO]]);
});

test('the limit of laps does not end a match whose hands are unknown', () => {
  const lastAnswer = scruples({ seats: 3, laps: 1 }).ask(BEN, 'wrong').ask(ADA, 'wrong').ask(ADA, 'wrong');
  expect(lastAnswer.tap(LIGHTER).outcome).toBeNull();
});

test.each([
  ['only the winner is given', [null, 0], [2, 1, 2, 2], [null, 0, null, null]],
  ['every hand is counted', [4, 0, 2, 2], [4, 1, 2, 2], [4, 0, 2, 2]],
  ['one other hand is counted', [null, 0, null, 6], [3, 1, 3, 2], [null, 0, null, 6]],
  ['the winner’s hand is not counted', [], [2, 1, 2, 2], [null, null, null, null]],
  ['another hand is as small', [2, 2, 3, null], [1, 1, 3, 4], [2, 2, 3, null]],
])('places and scores when %s', (_, cards, places, scores) => {
  const table = scruples().tap(LIGHTER, won(BEN, cards));
  expect(table.outcome.places).toEqual(places);
  expect(referee.scores(table.state)).toEqual(scores);
  expect(table.outcome.facts.notFollowed).toEqual(['questions', 'fifths']);
});

test('a winner is named only while the hands are unknown, and ending early asks for one', () => {
  expect(() => scruples().tap(won(BEN, []))).toThrow('out-of-order');
  expect(() => scruples().tap(LIGHTER, { type: 'left', seat: DEV }, won(DEV, []))).toThrow('has-left');
  expect(() => scruples().tap(LIGHTER, { type: 'ended-early' })).toThrow('hands-unknown');
});

test('following every turn again starts with catching up', () => {
  const waiting = scruples({ laps: 3 }).tap(LIGHTER, EVERY_TURN);
  expect(() => waiting.ask(BEN, 'right')).toThrow('hands-unknown');
  const table = waiting.tap({ type: 'caught-up', lap: 3 }).holding(1, 3, 2, 4).ask(BEN, 'right');
  expect(table.lap).toBe(3);
  expect(table.outcome).toMatchObject({ places: [1, 3, 2, 4], facts: { notFollowed: ['questions'] } });
});
