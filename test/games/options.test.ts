import { expect, test } from 'vitest';
import { findGame, GAMES } from '../../src/games';

test.each(GAMES.map(({ id }) => id))('the referee of %s reads any options through its own schema', async (id) => {
  const referee = await findGame(id).loadReferee();
  expect(referee.start(4, 0, { anotherGamesRule: 7 })).toEqual(referee.start(4, 0, {}));
  expect(() => referee.start(4, 0, null)).toThrow('Invalid type');
});

test('Scruples deals five cards each, even if it is given a score sheet’s options', async () => {
  const referee = await findGame('scruples').loadReferee();
  expect(referee.scores(referee.start(3, 0, { title: 'Hearts', lowestWins: true, target: 50 }))).toEqual([5, 5, 5]);
});
