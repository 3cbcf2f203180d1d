import { describe, expect, test } from 'vitest';
import { areHintsAllowed, hintFor } from '../../../src/engine/coach';
import { judgeStep } from '../../../src/engine/review';
import { dealer } from '../../../src/games/scream/dealer';
import { referee } from '../../../src/games/scream/rules';
import { coachScreens } from '../../../src/games/scream/ui/deck/coach';
import { ADA, BEN, dealtRound } from './dealt-round';

const OTHER = [4, 12, 1, 13, 7, 8];
const name = (seat) => ['Ada', 'Ben'][seat];
const hintAt = (table) => hintFor(dealer, table.position, table.waiting[0]);
const titleAt = (table) => coachScreens.title(hintAt(table).choice, name);

/** The verdict on whoever is due, for what `play` does. */
function verdictOn(table, play) {
  const entries = play(table).entries.slice(table.entries.length);
  return judgeStep({ referee, dealer }, { before: table.position, entries }, table.waiting[0])[0].verdict;
}

test('hints are there for someone alone against bots, and a house rule among people', () => {
  const allowed = (hints, bots) =>
    areHintsAllowed(dealer, dealtRound([OTHER, OTHER, OTHER], [1], { options: { hints } }).state, bots);
  expect(allowed(false, [null, 'casual', 'expert'])).toBe(true);
  expect(allowed(false, [null, null, 'expert'])).toBe(false);
  expect(allowed(true, [null, null, null])).toBe(true);
});

describe('with three 13s and a drawn 1', () => {
  const drawn = dealtRound([[13, 13, 13, 1, 2, 3], OTHER], [1, 4, 4]).play('draw');

  test('the hint is a true claim, and says what is kept', () => {
    expect(titleAt(drawn)).toBe('Exchange your 13, 13 and 13');
    expect(hintAt(drawn).choice).toMatchObject({ pairs: 1, risk: { truth: 1 } });
  });

  test('the hint puts back a card that is already picked', () => {
    expect(hintAt(drawn.pick(ADA, 4, 1)).moves).toEqual([
      { type: 'unpick', card: 4 },
      { type: 'pick', card: 0 },
      { type: 'pick', card: 2 },
      { type: 'confirm' },
    ]);
  });

  test('discarding the 1 is a mistake, and exchanging one 13 a smaller one', () => {
    const discarding = verdictOn(drawn, (table) => table.play('discard'));
    const single = verdictOn(drawn, (table) => table.pick(ADA, 0).play('confirm'));
    expect(discarding).toMatchObject({ played: { kind: 'discard' }, other: hintAt(drawn).choice });
    expect(single.cost).toBeGreaterThan(10);
    expect(discarding.cost).toBeGreaterThan(single.cost);
  });
});

test('a card that is picked does not hide that discarding is best', () => {
  const table = dealtRound([[1, 2, 3, 4, 5, 6], OTHER], [13, 4, 4], { setup: { off: ['gift'] } }).play('draw');
  expect(hintAt(table.pick(ADA, 0)).moves).toEqual([{ type: 'unpick', card: 0 }, { type: 'discard' }]);
});

test('a claim that was seen to be false is a certain bluff, and an unseen one an estimate', () => {
  const looked = dealtRound([[6, 6, 9, 1, 2, 3], OTHER], [1, 6, 1, 4, 4])
    .play('draw', 'discard', 'draw', 'act')
    .pick(ADA, 1, 2)
    .play('confirm', 'ready', 'draw');
  const answerTo = (index) => hintAt(looked.pick(ADA, 0, index).play('confirm')).choice;
  expect(answerTo(2)).toMatchObject({ kind: 'challenge', bluff: 1 });
  expect(answerTo(1)).toMatchObject({ kind: 'pass', bluff: 0 });
  expect(answerTo(3)).toMatchObject({ wanted: { value: 6, unseen: 2 } });
  expect(answerTo(3).bluff).toBeGreaterThan(0);
  expect(answerTo(3).bluff).toBeLessThan(1);
});

test('a wrong challenge is judged by what was known, not by how it turned out', () => {
  const costOfChallenging = (second) => {
    const claimed = dealtRound([[6, second, 1, 1, 2, 3], OTHER], [1, 4, 4])
      .play('draw')
      .pick(ADA, 0, 1)
      .play('confirm');
    return verdictOn(claimed, (table) => table.by(BEN, 'challenge')).cost;
  };
  expect(costOfChallenging(6)).toBe(costOfChallenging(9));
});

test('a scream is likely to hold with a 1 and a 1, and not with two 13s', () => {
  const opening = (card) =>
    hintAt(
      dealtRound([[5, 5, 5, 5, 5, card], OTHER], [card, 4, 4, 4, 4])
        .play('draw')
        .pick(ADA, 0, 1, 2, 3, 4)
        .play('confirm', 'pass', 'draw', 'discard'),
    ).choice;
  expect(opening(1)).toMatchObject({ kind: 'scream', scream: { sum: 2, sure: true } });
  expect(opening(1).scream.holds).toBeGreaterThan(0.8);
  expect(opening(13).scream.holds).toBeLessThan(opening(1).scream.holds - 0.3);
});
