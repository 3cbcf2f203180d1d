import { expect, test } from 'vitest';
import { fitLineup, inOrderOf, movedUp, UNNAMED, withSitter, withSittingOut } from '../../src/match/lineup';

const [ADA, BEN, CLEO] = ['ada', 'ben', 'cleo'].map((player) => ({ player }));
const BOT = { player: null, bot: 'expert' };
const LIMITS = { min: 3, max: 4 };

test('a first match has four unnamed seats', () => {
  expect(fitLineup([], LIMITS, false)).toEqual([UNNAMED, UNNAMED, UNNAMED, UNNAMED]);
});

test('a group that is too big loses unnamed seats first, and one too small gains them', () => {
  expect(fitLineup([ADA, UNNAMED, UNNAMED, BEN, CLEO], LIMITS, false)).toEqual([ADA, UNNAMED, BEN, CLEO]);
  expect(fitLineup([ADA, BEN], LIMITS, false)).toEqual([ADA, BEN, UNNAMED]);
});

test('bots sit out where the game has none', () => {
  expect(fitLineup([ADA, BOT, BEN, CLEO], LIMITS, false)).toEqual([ADA, BEN, CLEO]);
});

test('names fill unnamed seats from the top and bots from the bottom, leaving one for a person', () => {
  expect(withSitter([UNNAMED, UNNAMED, UNNAMED], ADA, LIMITS)).toEqual([ADA, UNNAMED, UNNAMED]);
  expect(withSitter([UNNAMED, UNNAMED, BOT], BOT, LIMITS)).toEqual([UNNAMED, BOT, BOT]);
  expect(withSitter([UNNAMED, BOT, BOT], BOT, LIMITS)).toEqual([UNNAMED, BOT, BOT, BOT]);
});

test('the top seat moves round to the bottom', () => {
  expect([movedUp([1, 2, 3], 2), movedUp([1, 2, 3], 0)]).toEqual([
    [1, 3, 2],
    [2, 3, 1],
  ]);
});

test('a bot makes room before a named player does', () => {
  expect(fitLineup([BOT, ADA, BEN, CLEO], { min: 2, max: 3 }, true)).toEqual([ADA, BEN, CLEO]);
});

test('those who sit out keep their places in the remembered lineup', () => {
  expect(withSittingOut([ADA, CLEO, UNNAMED], [ADA, BEN, CLEO], ['ben'])).toEqual([ADA, BEN, CLEO, UNNAMED]);
});

test('changing seats in a match moves only those who are in it', () => {
  expect(inOrderOf([ADA, BEN, UNNAMED, CLEO], ['cleo', 'joiner', 'ada'])).toEqual([CLEO, BEN, UNNAMED, ADA]);
});
