import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/random';
import { simulate } from '../../../src/engine/simulation';
import { dealer } from '../../../src/games/scream/dealer';
import { referee } from '../../../src/games/scream/rules';
import { ADA, BEN, dealtRound } from './dealt-round';

const OTHER = [4, 12, 1, 13, 7, 8];

describe.each(['casual', 'expert'])('a %s bot', (level) => {
  test('challenges a claim that it has seen to be false, and lets a true one go', () => {
    const looked = dealtRound([[6, 6, 9, 1, 2, 3], OTHER], [1, 6, 1, 4, 4])
      .play('draw', 'discard', 'draw', 'act')
      .pick(ADA, 1, 2)
      .play('confirm', 'ready', 'draw');
    const challenges = (index) => looked.pick(ADA, 0, index).play('confirm').bot(level).state.challenges.length;
    expect([challenges(2), challenges(1)]).toEqual([1, 0]);
  });

  test('exchanges its three 13s together', () => {
    let table = dealtRound([[13, 13, 13, 1, 2, 3], OTHER], [1, 4, 4]).play('draw');
    while (table.waiting[0] === ADA) table = table.bot(level);
    expect(table.view('table').stage.claim.cards).toEqual(expect.arrayContaining([0, 1, 2]));
  });

  test('screams with a low campsite, and not with a high one', () => {
    const screamer = (drawn, kept) =>
      dealtRound(
        [
          [5, 5, 5, 5, 6, kept],
          [3, 3, 3, 3, 1, 1],
        ],
        [drawn, 4, 4, 4, 4],
      )
        .play('draw')
        .pick(ADA, 0, 1, 2, 3, 4)
        .play('confirm', 'pass', 'draw')
        .pick(BEN, 0, 1, 2, 3)
        .play('confirm', 'pass')
        .bot(level).state.round.screamer;
    expect([screamer(1, 1), screamer(13, 13)]).toEqual([ADA, null]);
  });

  test('sheds its highest card', () => {
    const table = dealtRound([[6, 9, 1, 1, 2, 3], OTHER], [1, 4, 4])
      .play('draw')
      .pick(ADA, 0, 1)
      .play('confirm', 'challenge');
    expect(table.bot(level).bot(level).campsite(BEN)).toBe('4 (12) (1) (7) (8)');
  });
});

test.each([2, 3, 4, 5])('bots of every level finish their matches at a table of %i', (seats) => {
  const bots = ['expert', 'casual', 'random', 'casual', 'expert'].slice(0, seats);
  expect(simulate({ referee, dealer }, bots, 2, seededRandom(seats)).finished).toBe(2);
});
