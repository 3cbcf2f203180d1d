import { expect, test } from 'vitest';
import { bestBy, partlyFollowed, totalsOf } from '../../../src/games/scruples/ui/statistics/player-totals';

// Friday: Ada, Ben and a guest. Saturday: the seats have changed, and Cleo has come.
const history = [
  {
    players: ['ada', 'ben', null],
    facts: {
      predictions: [
        [0, 1, 3, 2],
        [0, 2, 1, 1],
        [1, 0, 4, 1],
        [2, 1, 3, 0],
      ],
      challenges: [
        [0, 1, 0],
        [2, 1, 1],
      ],
      fifths: [1, 2],
    },
  },
  {
    players: ['cleo', 'ada', 'ben'],
    facts: {
      predictions: [
        [1, 2, 2, 2],
        [0, 1, 1, 1],
      ],
      challenges: [
        [1, 2, null],
        [2, 0, 0],
      ],
      fifths: [2],
    },
  },
  { players: ['ada', 'dev', 'eli'], facts: { predictions: 'damaged' } },
];

const players = totalsOf(history);
const [ada, ben, cleo] = players;

test('players come busiest first, without guests or damaged matches', () => {
  expect(players.map(({ player }) => player)).toEqual(['ada', 'ben', 'cleo']);
});

test('predictions follow the players from seat to seat, and those with a guest count for no pair', () => {
  expect(ada.asking).toEqual({ hits: 5, tries: 6 });
  expect([...ada.askingEach]).toEqual([['ben', { hits: 4, tries: 5 }]]);
  expect([...ben.askingEach]).toEqual([['ada', { hits: 1, tries: 4 }]]);
  expect(ben.answering).toEqual({ hits: 4, tries: 8 });
});

test('a challenge counts for both of its sides', () => {
  expect(ada.accusing).toEqual({ won: 1, tied: 1, lost: 0 });
  expect(ben.defending).toEqual({ won: 1, tied: 1, lost: 1 });
  expect(ben.accusing).toEqual({ won: 0, tied: 0, lost: 1 });
  expect(cleo.defending).toEqual({ won: 1, tied: 0, lost: 0 });
});

test('Fifths are counted against matches played', () => {
  expect(players.map(({ fifths }) => fifths)).toEqual([
    { hits: 0, tries: 2 },
    { hits: 2, tries: 2 },
    { hits: 0, tries: 1 },
  ]);
});

test('five of six outranks one of one, and no hit earns no title', () => {
  expect(bestBy(players, ({ asking }) => asking)).toBe(ada);
  expect(bestBy([ada, cleo], ({ fifths }) => fifths)).toBeNull();
});

test('a match of challenges only adds its challenges, and nothing to the rate of Fifths', () => {
  const facts = { predictions: [], challenges: [[0, 1, 0]], fifths: [], notFollowed: ['questions', 'fifths'] };
  const longer = [...history, { players: ['ben', 'ada', 'cleo'], facts }];
  const later = totalsOf(longer).find(({ player }) => player === 'ben');
  expect(later).toMatchObject({ fifths: ben.fifths, asking: ben.asking, accusing: { won: 1 } });
  expect([partlyFollowed(history), partlyFollowed(longer)]).toEqual([0, 1]);
});
