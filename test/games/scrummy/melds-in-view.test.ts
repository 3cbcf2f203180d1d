import { expect, test } from 'vitest';
import { meldsInView, widthOf } from '../../../src/games/scrummy/ui/players/melds-in-view';

const RUN = [12, 13, 14];
const LONG = [12, 13, 14, 15, 16, 17, 18, 19];

test('a row shows every meld if they all fit, and otherwise leaves room for the button to the rest', () => {
  const width = 2 * widthOf(RUN);
  expect(meldsInView([RUN, RUN], { width, lines: 1 })).toHaveLength(2);
  expect(meldsInView([RUN, RUN, RUN], { width, lines: 1 })).toHaveLength(1);
  expect(meldsInView(Array(5).fill(RUN), { width, lines: 2 })).toHaveLength(3);
});

test('a meld that is too long loses cards from its middle, and never its ends', () => {
  expect(meldsInView([LONG], { width: widthOf(LONG), lines: 1 })).toEqual([LONG]);
  expect(meldsInView([LONG], { width: 8.5, lines: 1 })).toEqual([[12, 13, null, 18, 19]]);
  expect(meldsInView([LONG, RUN], { width: 0, lines: 1 })).toEqual([[12, null, 19]]);
});
