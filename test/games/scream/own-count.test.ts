import { expect, test } from 'vitest';
import { referee } from '../../../src/games/scream/rules/referee';
import { roundScored } from '../../../src/games/scream/rules/round';
import {
  countedOf,
  countSoFar,
  nextToCount,
  recount,
  withActive,
  withRow,
} from '../../../src/games/scream/ui/table/count-draft';

const [ADA, BEN, CLEO] = [0, 1, 2];
const counting = referee.apply(referee.start(3, ADA, { rounds: 3 }), { type: 'round-ended', cause: 'deck' });
const entered = (state, seat, card) =>
  referee.apply(state, { type: 'campsite-counted', seat, cards: [card], sum: card });
const cardsOf = (count) => countedOf(count).map(({ cards }) => cards);

test('the table phone starts with its own player, and a count that arrives leaves what it has typed', () => {
  const typed = withRow(countSoFar(counting, null, [CLEO]), { cards: [9] });
  const count = countSoFar(entered(counting, ADA, 4), typed, [CLEO]);
  expect([cardsOf(count), count.active, nextToCount(count)]).toEqual([[[4], [], [9]], CLEO, BEN]);
});

test('a row follows its player’s changes and Undo, until it is typed over', () => {
  const [first, second] = [entered(counting, ADA, 4), entered(counting, ADA, 5)];
  const draft = withRow(countSoFar(first, null, [CLEO]), { cards: [9] });
  expect([second, counting].map((state) => cardsOf(countSoFar(state, draft))[ADA])).toEqual([[5], []]);
  const typedOver = withRow(withActive(draft, ADA), { total: '', done: false });
  expect(countSoFar(second, typedOver).rows[ADA].total).toBe('');
});

test('cards that the table phone typed first are not replaced', () => {
  const typed = withRow(countSoFar(counting, null), { cards: [9] });
  expect(cardsOf(countSoFar(entered(counting, ADA, 4), typed))[ADA]).toEqual([9]);
});

test('after the scoring is undone, a player can still change their own count', () => {
  const state = entered(counting, ADA, 4);
  const draft = recount(
    state,
    roundScored(
      state,
      [ADA, BEN, CLEO].map((seat) => ({ seat, cards: [4] })),
      null,
    ),
  );
  expect(cardsOf(countSoFar(entered(state, ADA, 2), draft))).toEqual([[2], [4], [4]]);
});
