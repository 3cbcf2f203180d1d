import { expect, test } from 'vitest';
import { ballotOf, openPoll, withoutVoter, withVote } from '../../src/features/tools/poll';

const POLL = openPoll([{ player: 'ada' }, { player: 'ben' }, { player: null }]);

test('a poll does not record who voted which way', () => {
  expect(withVote(withVote(POLL, 0, 'yes'), 1, 'no')).toEqual(withVote(withVote(POLL, 0, 'no'), 1, 'yes'));
});

test('nobody votes twice, or while away, and a vote once cast stays', () => {
  const poll = withoutVoter(withVote(POLL, 0, 'yes'), 1);
  expect(ballotOf(poll)).toEqual({ voters: [0, 2], cast: [0] });
  expect(withoutVoter(withVote(withVote(poll, 0, 'no'), 1, 'no'), 0)).toEqual(poll);
});
