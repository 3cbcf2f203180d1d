import { expect, test } from 'vitest';
import { fitGroup, GUEST, inOrderOf, movedUp, withSitter, withSittingOut } from '../../src/match/lineup';

const [ADA, BEN, CLEO] = ['ada', 'ben', 'cleo'].map((player) => ({ player }));
const BOT = { player: null, bot: 'expert' };
const LIMITS = { min: 3, max: 4 };

test('a first match has four unnamed seats', () => {
  expect(fitGroup([], LIMITS, false)).toEqual([GUEST, GUEST, GUEST, GUEST]);
});

test('a group that is too big loses unnamed seats first, and one too small gains them', () => {
  expect(fitGroup([ADA, GUEST, GUEST, BEN, CLEO], LIMITS, false)).toEqual([ADA, GUEST, BEN, CLEO]);
  expect(fitGroup([ADA, BEN], LIMITS, false)).toEqual([ADA, BEN, GUEST]);
});

test('bots sit out where the game has none', () => {
  expect(fitGroup([ADA, BOT, BEN, CLEO], LIMITS, false)).toEqual([ADA, BEN, CLEO]);
});

test('names fill unnamed seats from the top and bots from the bottom, leaving one for a person', () => {
  expect(withSitter([GUEST, GUEST, GUEST], ADA, LIMITS)).toEqual([ADA, GUEST, GUEST]);
  expect(withSitter([GUEST, GUEST, BOT], BOT, LIMITS)).toEqual([GUEST, BOT, BOT]);
  expect(withSitter([GUEST, BOT, BOT], BOT, LIMITS)).toEqual([GUEST, BOT, BOT, BOT]);
});

test('the top seat moves round to the bottom', () => {
  expect([movedUp([1, 2, 3], 2), movedUp([1, 2, 3], 0)]).toEqual([
    [1, 3, 2],
    [2, 3, 1],
  ]);
});

test('a bot makes room before a named player does', () => {
  expect(fitGroup([BOT, ADA, BEN, CLEO], { min: 2, max: 3 }, true)).toEqual([ADA, BEN, CLEO]);
});

test('those who sit out keep their places in the remembered lineup', () => {
  expect(withSittingOut([ADA, CLEO, GUEST], [ADA, BEN, CLEO], ['ben'])).toEqual([ADA, BEN, CLEO, GUEST]);
});

test('changing seats in a match moves only those who are in it', () => {
  expect(inOrderOf([ADA, BEN, GUEST, CLEO], ['cleo', 'joiner', 'ada'])).toEqual([CLEO, BEN, GUEST, ADA]);
});
