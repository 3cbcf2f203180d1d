import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { seededRandom, shuffle } from '../../src/engine/random';
import { countedMatch } from '../../src/records/statistics/counted-match';
import { countedNights } from '../../src/records/statistics/nights';
import { rateNights, ratingSeries } from '../../src/records/statistics/ratings';
import { result, teamResult } from './results';

const skillsOf = (results) => {
  const work = rateNights(countedNights(results.map(countedMatch)));
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
};

// σ² = (25/3)² + (25/300)², c = √(2σ² + 2(25/6)²); the winner gains σ²/2c = 2.635, or 105 points.
test('moves two newcomers by the model’s formula, and starts a latecomer’s line on the eve of their match', () => {
  const results = [result('2026-01-01', 'Go', 'ada*, ben'), result('2026-01-02', 'Go', 'cleo, dev*, guest')];
  const charted = skillsOf(results).filter(({ player }) => ['ada', 'cleo'].includes(player));
  expect(charted.map((skill) => ({ ...skill, series: ratingSeries(skill, [0, 1]) }))).toMatchObject([
    { player: 'ada', points: 1105, provisional: true, series: [1000, 1105, 1105] },
    { player: 'cleo', points: 895, provisional: true, series: [null, 1000, 895] },
  ]);
});

test('follows the order of finishing, not of seats', () => {
  const skills = skillsOf([result('2026-01-01', 'Go', 'ada 30, ben* 10, cleo 40, dev 20')]);
  expect(skills.map(({ player }) => player)).toEqual(['ben', 'dev', 'ada', 'cleo']);
});

test('settles with the tenth match that tells anything', () => {
  const nine = Array.from({ length: 9 }, () => result('2026-01-01', 'Go', 'ada*, ben'));
  const idle = [result('2026-01-02', 'Go', 'ada*, ben*'), result('2026-01-02', 'Go', 'ada*, guest')];
  expect(skillsOf([...nine, ...idle])[0]).toMatchObject({ matches: 9, provisional: true });
  expect(skillsOf([...nine, nine[0]])[0]).toMatchObject({ matches: 10, provisional: false });
});

/** Every way in which so many players can be placed, first to last: 1 2 3, 1 1 3, 1 2 2 and 1 1 1 for three. */
function patternsOf(players) {
  if (players === 1) return [[1]];
  return patternsOf(players - 1).flatMap((places) => [
    [...places, players],
    [...places, places.at(-1)],
  ]);
}

/** The ratings of newcomers, by seat, after one match with these places. */
function skillsAfter(places) {
  const seats = places.map((place, seat) => `p${seat}${place === 1 ? '*' : ''} ${place}`);
  const skills = skillsOf([result('2026-01-01', 'Go', seats.join(', '))]);
  return places.map((_, seat) => skills.find(({ player }) => player === `p${seat}`));
}

test.each([2, 3, 4, 5, 6, 7, 8, 9])(
  'ratings keep the order of places for every pattern of ties among %i',
  (players) => {
    const random = seededRandom(players);
    const patterns = patternsOf(players).filter((places) => places.at(-1) > 1);
    expect(patterns).toHaveLength(2 ** (players - 1) - 1);
    for (const pattern of patterns) {
      const places = shuffle(pattern, random);
      const points = skillsAfter(places).map((skill) => skill.points);
      expect(points.map((own) => 1 + points.filter((other) => other > own).length)).toEqual(places);
    }
  },
);

test('one match of twenty moves a rating no further than one match of two', () => {
  const [duel, crowd] = [2, 20].map((players) => skillsAfter(range(players).map((seat) => seat + 1)));
  expect([crowd[0].points, crowd[19].points]).toEqual([1105, 895]);
  expect(crowd[0].uncertainty).toBe(duel[0].uncertainty);
});

test('teammates move together, as far as in a match of two, whatever the sizes of the teams', () => {
  const skills = skillsOf([teamResult('2026-01-01', 'Hunt', 'ada*, ben, cleo', 'dev')]);
  expect(skills.map(({ points }) => points)).toEqual([1105, 1105, 1105, 895]);
  expect(skillsOf([teamResult('2026-01-01', 'Hunt', 'ada*, ben', 'guest')])).toEqual([]);
});
