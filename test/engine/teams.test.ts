import { expect, test } from 'vitest';
import { range, sum } from '../../src/engine/lists';
import { seededRandom } from '../../src/engine/random';
import { evenTeams, fitTeams, membersOf, randomTeams } from '../../src/engine/teams';

test.each([
  [[], 4, [0, 1, 0, 1]],
  [[0, 0, 1], 5, [0, 0, 1, 1, 0]],
  [[0, 2, undefined, 2], 4, [0, 1, 0, 1]],
  [[1, 1, 0], 2, [0, 1]],
  [[0, 1, 2, 2], 4, [0, 1, 2, 2]],
  [[], 1, [0]],
])('teams %j fitted to %i seats are %j', (wanted, seats, fitted) => {
  expect(fitTeams(wanted, seats)).toEqual(fitted);
});

test('random teams differ in size by one at most, and every split comes up', () => {
  const random = seededRandom(1);
  const splits = new Set(range(300).map(() => randomTeams(5, 2, random).join('')));
  expect(splits.size).toBe(10);
  expect([...splits].every((split) => [...split].sort().join('') === '00011')).toBe(true);
});

test('even teams put the best with the worst', () => {
  const teams = evenTeams([1300, 1200, 900, 800], 2, seededRandom(1));
  expect(membersOf(teams, teams[0])).toEqual([0, 3]);
});

test('for eight players, even teams are within five points of the best split that there is', () => {
  const random = seededRandom(2);
  const splits = range(256)
    .map((bits) => range(8).map((seat) => (bits >> seat) & 1))
    .filter((teams) => sum(teams) === 4);
  for (const _ of range(30)) {
    const ratings = range(8).map(() => 700 + random(600));
    const gap = (teams) => Math.abs(sum(ratings.map((rating, seat) => (teams[seat] ? rating : -rating)))) / 4;
    expect(gap(evenTeams(ratings, 2, random))).toBeLessThanOrEqual(Math.min(...splits.map(gap)) + 5);
  }
});
