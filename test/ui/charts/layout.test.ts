import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spreadLabels, stepTicks, thin } from '../../../src/ui/charts/layout';

test('labels with room stay at their lines, and a tie spreads evenly about its line', () => {
  expect(spreadLabels([80, 10, 40], 10, 100)).toEqual([80, 10, 40]);
  expect(spreadLabels([50, 50, 50, 90], 10, 100)).toEqual([40, 50, 60, 90]);
  expect(spreadLabels([100, 100, 0, 0], 10, 100)).toEqual([90, 100, 0, 10]);
});

test('up to twelve labels never overlap or leave the chart', () => {
  const lineEnds = fc.array(fc.integer({ min: 0, max: 110 }), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(lineEnds, (wanted) => {
      const tops = spreadLabels(wanted, 10, 110).sort((one, other) => one - other);
      expect(tops[0]).toBeGreaterThanOrEqual(0);
      expect(tops.at(-1)).toBeLessThanOrEqual(110);
      for (const [rank, top] of tops.slice(1).entries()) expect(top - tops[rank]).toBeGreaterThan(9.999);
    }),
    { seed: 1 },
  );
});

test('thinning keeps the ends and a lone spike', () => {
  const points = Array.from({ length: 5000 }, (_, step) => [step, step === 1234 ? 99 : step % 3]);
  const kept = thin(
    points.map(([, value]) => value),
    240,
  );
  expect(kept.length).toBeLessThanOrEqual(242);
  expect(kept).toEqual(expect.arrayContaining([points[0], [1234, 99], points[4999]]));
});

test('axis labels are evenly spaced and never repeat', () => {
  expect(stepTicks(10, 4, String).map(([step]) => step)).toEqual([0, 3, 6, 9]);
  expect(stepTicks(4, 4, (step) => (step < 3 ? 'Oct' : 'Nov'))).toEqual([
    [0, 'Oct'],
    [3, 'Nov'],
  ]);
});
