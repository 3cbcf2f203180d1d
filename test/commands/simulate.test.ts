import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { sum } from '../../src/engine/lists';
import { ROOT } from '../server/processes';

const simulate = (line) =>
  spawnSync(process.execPath, [`${ROOT}lib/simulate.js`, ...line.split(' ')], { encoding: 'utf8' });

test.each(['scream', 'scrummy'])('%s prints one JSON object, the same for the same seed', (game) => {
  const [first, again, other] = [1, 1, 2].map(
    (seed) => simulate(`${game} --seats expert,casual,random --matches 3 --seed ${seed}`).stdout,
  );
  const tally = JSON.parse(first);
  expect(tally).toMatchObject({ matches: 3, finished: 3 });
  expect(tally.wins).toHaveLength(3);
  expect(sum(tally.wins)).toBeCloseTo(3);
  expect(again).toBe(first);
  expect(JSON.parse(other).moves).not.toBe(tally.moves);
});

test('scream also counts its rounds, and those that ended by a scream', () => {
  const { rounds, screams } = JSON.parse(
    simulate('scream --seats random,random,random,random,random --matches 4').stdout,
  );
  expect(rounds).toBe(12);
  expect(screams).toBeLessThan(12);
  expect(JSON.parse(simulate('scream --seats casual,casual --matches 2').stdout)).toMatchObject({
    rounds: 6,
    screams: 6,
  });
});

test.each([
  ['scruples', 'Scruples has no bots. Choose from scrummy, scream.'],
  ['chess', '"chess" is not a game.'],
  ['scream --seats expert,genius', '"genius" is not a bot.'],
  ['scrummy --seats expert,casual', 'Scrummy needs 3 to 8 seats, not 2.'],
  ['scream --matches many', '--matches must be a whole number'],
])('"%s" is refused with the cause', (line, cause) => {
  expect(simulate(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
