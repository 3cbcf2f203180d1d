import { expect, test } from 'vitest';
import { referee } from '../../../src/games/scream/rules';
import { roundScored } from '../../../src/games/scream/rules/round';
import { playerTotalsOf } from '../../../src/games/scream/ui/player-totals';

/** Each round is its screamer and its sums; each challenge is who claimed, who challenged and whether it was a bluff. */
function played(night, players, rounds, challenges = []) {
  let state = referee.start(players.length, 0, { rounds: rounds.length, actionStakes: 'full' });
  for (const [seat, challenger, bluff] of challenges) {
    state = referee.apply(state, { type: 'challenged', seat, challenger, claim: 'exchange', bluff });
  }
  for (const [screamer, ...sums] of rounds) {
    const counted = sums.map((sum, seat) => ({ seat, sum }));
    state = referee.apply(state, roundScored(state, counted, screamer));
  }
  return { id: night, night, players, facts: JSON.parse(JSON.stringify(referee.outcome(state).facts)) };
}

test('two nights add up as they do on paper, leaving out guests and matches with no facts', () => {
  // biome-ignore format: a match a line
  const matches = [
    played('2026-03-13', ['ben', 'ada'], [[0, 3, 3], [null, 0, 12]], [[1, 0, true]]),
    played('2026-03-06', ['ada', 'ben', null], [[0, 3, 9, 20], [0, 8, 5, 30], [2, 14, 6, 7]], [[0, 1, false], [1, 0, true], [2, 0, false]]),
    { id: 'typed', night: '2026-03-01', players: ['ada', 'cleo'], facts: null },
  ];
  expect(playerTotalsOf(matches)).toEqual([
    {
      player: 'ben',
      matches: 2,
      rounds: 5,
      points: 0 + 0 + 9 + 5 + 6,
      lighterRounds: 0,
      zeroes: 2,
      lowest: { sum: 0, night: '2026-03-13' },
      screams: 1,
      screamsHeld: 1,
      challenges: 2,
      bluffsCaught: 1,
      challenged: 1,
      caughtBluffing: 1,
    },
    {
      player: 'ada',
      matches: 2,
      rounds: 5,
      points: 3 + 12 + 0 + 18 + 14,
      lighterRounds: 0,
      zeroes: 1,
      lowest: { sum: 3, night: '2026-03-06' },
      screams: 2,
      screamsHeld: 1,
      challenges: 2,
      bluffsCaught: 1,
      challenged: 2,
      caughtBluffing: 1,
    },
  ]);
});

test('rounds whose challenges are unknown are counted apart, and change no rate', () => {
  const followed = played('2026-03-06', ['ada', 'ben'], [[0, 3, 9]], [[1, 0, true]]);
  const lighter = played('2026-03-13', ['ada', 'ben'], [[0, 3, 9]]);
  lighter.facts[0].lighterRounds = 1;
  const [ada] = playerTotalsOf([followed, lighter]);
  expect(ada).toMatchObject({ rounds: 2, lighterRounds: 1, screams: 2, challenges: 1, bluffsCaught: 1 });
});
