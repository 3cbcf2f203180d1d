import { expect, test } from 'vitest';
import { bgStatsLink } from '../../../src/interchange/bgstats/link';

test('the link carries the match, in UTC, with names as they are', () => {
  const seats = [
    { player: 'ada', score: -2.5, place: 1, winner: true },
    { player: null, score: null, place: null, winner: false },
  ];
  const result = {
    id: 'm1',
    title: 'Scream!',
    lowestWins: true,
    at: Date.UTC(2026, 11, 18, 23, 5, 9),
    minutes: 31.4,
    starter: 1,
    seats,
  };
  const link = new URL(bgStatsLink(result, [{ name: 'Ada & "Zoë" #1+' }, { name: 'Player 2' }]));
  expect(link.origin + link.pathname).toBe('https://app.bgstatsapp.com/createPlay.html');
  expect(JSON.parse(link.searchParams.get('data'))).toEqual({
    sourceName: 'Tableside',
    sourcePlayId: 'm1',
    playDate: '2026-12-18 23:05:09',
    durationMin: 31,
    game: { name: 'Scream!', sourceGameId: 'scream', highestWins: false, noPoints: false },
    players: [
      { name: 'Ada & "Zoë" #1+', sourcePlayerId: 'ada', startPlayer: false, winner: true, score: -2.5, rank: 1 },
      { name: 'Player 2', sourcePlayerId: 'm1-1', startPlayer: true, winner: false, rank: 0 },
    ],
  });
});
