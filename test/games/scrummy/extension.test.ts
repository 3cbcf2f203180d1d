import { expect, test } from 'vitest';
import { addedIn, extensionOf, onMeld, orderOf, withAdded } from '../../../src/games/scrummy/ui/meld/extension';

test('new cards that stay keep their places, and fresh ones go at the end', () => {
  const changed = withAdded(extensionOf([12, 3, 19], [7, 12, 5, 3, 19]), [5, 8]);
  expect(orderOf(changed)).toEqual([12, 5, 3, 19, 8]);
  expect(addedIn(changed)).toEqual([5, 8]);
});

test('taking out a new card leaves an old one of the same number', () => {
  expect(orderOf(withAdded(extensionOf([12, 3, 19], [3, 12, 3, 19]), []))).toEqual([12, 3, 19]);
});

test('typed cards keep their places on the same meld, and move to the end of one that was corrected meanwhile', () => {
  const typed = extensionOf([12, 3, 19], [12, 5, 3, 19]);
  expect(orderOf(onMeld(typed, [12, 3, 19]))).toEqual([12, 5, 3, 19]);
  expect(orderOf(onMeld(typed, [12, 4, 19]))).toEqual([12, 4, 19, 5]);
});
