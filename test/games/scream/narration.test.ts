import { expect, test } from 'vitest';
import { narrate } from '../../../src/games/scream/ui/deck/narration';
import { lastScreamText } from '../../../src/games/scream/ui/scream-wording';
import { ADA, BEN, CLEO } from './dealt-round';

const name = (seat) => ['Ada', 'Ben', 'Cleo'][seat];
const card = (place, value = null) => ({ place, value });
const told = (type, about, ...cards) => narrate({ seat: ADA, deed: { type }, about, cards }, name);

test.each([
  [7, 'Ada took a 7 from the discards'],
  [8, 'Ada took an 8 from the discards'],
  [11, 'Ada took an 11 from the discards'],
  [null, 'Ada took a face-down card from the discards'],
])('taking a discard of value %s', (value, text) => {
  expect(told('take', undefined, card('discards', value))).toBe(text);
});

test.each([
  [ADA, ADA, 'two of their own cards'],
  [BEN, BEN, 'two of Ben’s cards'],
  ['deck', 'deck', 'the top two cards of the deck'],
  ['discards', 'discards', 'the top two cards of the discards'],
  [BEN, ADA, 'one of their own cards and one of Ben’s'],
  ['deck', ADA, 'one of their own cards and one in the deck'],
  [ADA, 'discards', 'one of their own cards and one in the discards'],
  [CLEO, BEN, 'one of Cleo’s cards and one of Ben’s'],
  ['deck', BEN, 'one of Ben’s cards and one in the deck'],
  [BEN, 'discards', 'one of Ben’s cards and one in the discards'],
  ['discards', 'deck', 'a card in the deck and one in the discards'],
])('looking at cards in %s and %s', (one, other, text) => {
  expect(told('confirm', 'look', card(one), card(other))).toBe(`Ada looked at ${text}`);
});

test.each([
  [card(BEN, 3), card(ADA, 9), 'their own 9 with Ben’s 3'],
  [card(BEN), card(ADA, 9), 'their own 9 with Ben’s face-down card'],
  [card(BEN, 3), card(ADA), 'their own face-down card with Ben’s 3'],
  [card(ADA), card(BEN), 'their own face-down card with Ben’s face-down card'],
  [card(BEN, 3), card(CLEO, 9), 'Ben’s 3 with Cleo’s 9'],
  [card(BEN), card(CLEO, 9), 'Cleo’s 9 with Ben’s face-down card'],
  [card(BEN), card(CLEO), 'Ben’s face-down card with Cleo’s face-down card'],
])('a swap keeps each value with its owner: %j and %j', (one, other, text) => {
  expect(told('confirm', 'swap', one, other)).toBe(`Ada swapped ${text}`);
});

test('an exchange is a claim only if one of several cards is face down', () => {
  expect(told('confirm', 'exchange', card(ADA), card(ADA, 6))).toBe('Ada claims that 2 cards are 6s');
  expect(told('confirm', 'exchange', card(ADA), card(ADA))).toBe('Ada claims that 2 cards match');
  expect(told('confirm', 'exchange', card(ADA, 6), card(ADA, 6))).toBeNull();
});

test.each([
  [5, 'Round 1: Ada screamed, was lowest with 5, and scored 0.'],
  [9, 'Round 1: Ada screamed, tied for lowest with 9, and scored 0.'],
  [13, 'Round 1: Ada screamed, but Ben was lower, so Ada scored 13\u00a0+\u00a010.'],
])('a scream with a sum of %i against 9', (sum, text) => {
  const campsites = [
    { seat: ADA, sum },
    { seat: BEN, sum: 9 },
  ];
  expect(lastScreamText([{ screamer: ADA, campsites }], name)).toBe(text);
});
