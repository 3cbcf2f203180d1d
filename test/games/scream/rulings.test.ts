import { describe, expect, test } from 'vitest';
import { finalPlaces, judgeExchange, nextStarter, scoreRound } from '../../../src/games/scream/rules';
import { deckFor, surplusValues } from '../../../src/games/scream/rules/cards';
import { consequencesOf } from '../../../src/games/scream/rules/challenge';
import cases from '../../cases/scream.json';

test.each(cases.judgeExchange)('an exchange: $why', ({ cards, verdict }) => {
  expect(judgeExchange(cards)).toBe(verdict);
});

test.each(cases.scoreRound)('a round: $why', ({ campsites, screamer, scores }) => {
  expect(scoreRound(campsites, screamer)).toEqual(scores);
});

test.each(cases.nextStarter)('the next starter: $why', ({ scores, lastStarter, starter }) => {
  expect(nextStarter(scores, lastStarter)).toBe(starter);
});

test.each(cases.finalPlaces)('places: $why', ({ rounds, places }) => {
  expect(finalPlaces(rounds)).toEqual(places);
});

test('only five players use every set in the box', () => {
  expect([2, 4, 5].map((players) => deckFor(players, 6).length)).toEqual([65, 65, 78]);
  expect(surplusValues([3, 3, 3, 3, 3, 4], 4, 5)).toEqual([3]);
  expect(surplusValues([3, 3, 3, 3, 3, 4], 4, 6)).toEqual([]);
  expect(surplusValues([3, 3, 3, 3, 3, 4], 5, 5)).toEqual([]);
});

describe('after Ben challenges Ada', () => {
  const told = (claim, bluff, stakes) =>
    consequencesOf({ seat: 0, challenger: 1, claim, bluff }, stakes).map(
      ({ seat, does }) => `${['Ada', 'Ben'][seat]} ${does}`,
    );

  test.each([
    ['exchange', true, 'full', ['Ben may-shed', 'Ada takes-cards-back']],
    ['exchange', false, 'penalty-only', ['Ben draws-penalty', 'Ada may-shed-another', 'Ada finishes-exchange']],
    ['action', true, 'full', ['Ada loses-action', 'Ada draws-penalty', 'Ben may-shed']],
    ['action', false, 'full', ['Ben draws-penalty', 'Ada may-shed-another', 'Ada uses-action']],
    ['action', true, 'penalty-only', ['Ada loses-action', 'Ada draws-penalty']],
    ['action', false, 'penalty-only', ['Ada uses-action']],
  ])('claim %s, bluff %s, stakes %s', (claim, bluff, stakes, expected) => {
    expect(told(claim, bluff, stakes)).toEqual(expected);
  });
});
