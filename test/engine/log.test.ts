import { expect, test } from 'vitest';
import { positionOf, stepsOf } from '../../src/engine/log';
import { Counting, scored } from './counting-game';

test('undo and redo walk back and forth, and a new step ends the way forth', () => {
  const game = new Counting().score(0, 1).score(1, 2).score(0, 4).undo().undo();
  expect(game.points).toEqual([1, 0]);
  expect(game.redo().points).toEqual([1, 2]);
  expect(game.score(1, 3).redo().points).toEqual([1, 5]);
});

test('undo at the start changes nothing, but is still a line', () => {
  const game = new Counting().undo().score(0, 1);
  expect(stepsOf(game.log).map(({ id }) => id)).toEqual([1]);
});

test('a correction replaces one step while later ones stand, and can itself be undone', () => {
  const game = new Counting().score(0, 1).score(1, 2).score(0, 4).correct(0, scored(1, 5));
  expect(game.points).toEqual([4, 7]);
  expect(stepsOf(game.log).map(({ corrected }) => corrected)).toEqual([true, false, false]);
  expect(game.undo().points).toEqual([5, 2]);
  expect(game.redo().correct(1).points).toEqual([4, 5]);
});

test('what bots did is undone with the person’s step before it', () => {
  const game = new Counting().score(1, 1, { automatic: true }).score(0, 2).score(1, 3, { automatic: true });
  expect(game.undo().points).toEqual([0, 1]);
  expect(game.log.current.change).toBeNull();
  expect(game.redo().points).toEqual([2, 4]);
});

test('events of one tap stand or fall together', () => {
  expect(new Counting().judge({ kind: 'tap', events: [scored(0, 1), scored(1, 6)] })).toMatchObject({
    reason: 'too-many',
  });
});

test('the table can overrule a rule, but not nonsense', () => {
  const overrule = (event) => new Counting().judge({ kind: 'tap', events: [event], overrule: true });
  expect(overrule(scored(1, 6)).value.overruled).toEqual({ reason: 'too-many', seat: 1, number: 5 });
  expect(overrule(scored(1, -1))).toMatchObject({ ok: false, reason: 'negative' });
});

test('an event that could not be read back is nonsense, whatever the referee says of it', () => {
  for (const points of [Number.NaN, '9']) {
    const tap = { kind: 'tap', events: [scored(0, points)], overrule: true };
    expect(new Counting().judge(tap)).toMatchObject({ ok: false, reason: 'no-such-event', final: true });
  }
});

test('a finished match takes no more steps', () => {
  const game = new Counting().score(0, 5).score(0, 5);
  expect(game.judge({ kind: 'tap', events: [scored(1, 1)] })).toMatchObject({ reason: 'match-over', final: true });
});

test('a vote stays out of the public state until all are revealed', () => {
  const [halo, fork] = ['yes', 'no'].map((vote) => new Counting().act({ kind: 'vote', seat: 1, vote }));
  expect(positionOf(halo.log).state).toEqual(positionOf(fork.log).state);
  expect(halo.judge({ kind: 'reveal' })).toMatchObject({ reason: 'votes-missing' });
  expect(halo.judge({ kind: 'vote', seat: 1, vote: 'no' })).toMatchObject({ reason: 'already-voted' });
  expect(
    halo.act({ kind: 'vote', seat: 0, vote: 'no' }).judge({ kind: 'reveal' }).value.entries[0].event.votes,
  ).toEqual([
    { seat: 1, vote: 'yes' },
    { seat: 0, vote: 'no' },
  ]);
});
