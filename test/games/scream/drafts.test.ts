import { describe, expect, test } from 'vitest';
import { referee } from '../../../src/games/scream/rules';
import { roundScored } from '../../../src/games/scream/rules/round';
import { claimSoFar } from '../../../src/games/scream/ui/table/claim-draft';
import {
  countedOf,
  countSoFar,
  isForThisRound,
  recount,
  withActive,
  withDigit,
  withRow,
} from '../../../src/games/scream/ui/table/count-draft';

const [ADA, BEN, CLEO] = [0, 1, 2];
const playing = referee.start(3, ADA, { rounds: 3, actionStakes: 'full' });
const counting = referee.apply(playing, { type: 'round-ended', cause: 'deck' });
const without = (state, seat) => referee.apply(state, { type: 'left', seat });
const scored = roundScored(
  counting,
  [9, 12, 30].map((sum, seat) => ({ seat, sum })),
  null,
);
const sums = (count) => countedOf(count).map(({ sum }) => sum);

describe('the count', () => {
  test('a digit replaces the total of a row just chosen, and the next digit follows it', () => {
    const eight = withDigit(recount(counting, scored), 8);
    expect(sums(eight)).toEqual([8, 12, 30]);
    const twentyOne = [2, 1].reduce(withDigit, withActive(eight, BEN));
    expect(sums(twentyOne)).toEqual([8, 21, 30]);
    expect(sums(withDigit(withActive(twentyOne, ADA), 7))).toEqual([7, 21, 30]);
  });

  test('a total cannot pass the sum of the deck', () => {
    expect(sums([7, 2, 9].reduce(withDigit, recount(counting, scored)))[ADA]).toBe(72);
  });

  test('when the player being counted leaves, the others keep their cards and the keypad moves on', () => {
    const typed = withRow(withActive(withRow(countSoFar(counting, null), { cards: [3, 4] }), BEN), { cards: [9] });
    expect(countSoFar(without(counting, BEN), typed)).toMatchObject({
      active: CLEO,
      rows: [{ seat: ADA, cards: [3, 4] }, { seat: CLEO }],
    });
  });

  test('what was typed for one round does not fill an earlier one', () => {
    const nextRound = referee.apply(counting, scored);
    const typed = countSoFar(nextRound, null);
    expect([isForThisRound(nextRound, typed), isForThisRound(counting, typed)]).toEqual([true, false]);
  });
});

test('a claim leaves with its claimant, and is open again when its challenger leaves', () => {
  const six = { value: 6, faceUp: true };
  const claim = { kind: 'exchange', seat: ADA, challenger: BEN, cards: [six, { value: 6, faceUp: false }] };
  expect(claimSoFar(without(playing, CLEO), claim)).toEqual(claim);
  expect(claimSoFar(without(playing, BEN), claim)).toMatchObject({ challenger: null, cards: [six, { value: null }] });
  expect(claimSoFar(without(playing, ADA), claim)).toBeNull();
});
