import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { randomFrom, secureRandom, seededRandom, shuffle } from '../../src/engine/random';

function chiSquared(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = outcomes.length / kinds;
  return [...counts.values()].reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

test('words that would favour low faces are drawn again', () => {
  // 2³² leaves 16 over when divided by 20.
  const words = [2 ** 32 - 1, 2 ** 32 - 16, 2 ** 32 - 17];
  expect(randomFrom(() => words.shift())(20)).toBe(19);
  expect(words).toEqual([]);
});

test('the d20 and the shuffle are even, by chi-squared at the 0.1% level', () => {
  const random = seededRandom(7);
  expect(
    chiSquared(
      range(20_000).map(() => random(20)),
      20,
    ),
  ).toBeLessThan(43.8);
  expect(
    chiSquared(
      range(24_000).map(() => shuffle([1, 2, 3, 4], random).join()),
      24,
    ),
  ).toBeLessThan(49.7);
});

test('the real die reaches every face and no other', () => {
  expect(new Set(range(2000).map(() => secureRandom(20)))).toEqual(new Set(range(20)));
});
