import { expect, test } from 'vitest';
import { chooseAwards, historyAwards } from '../../src/features/tonight/awards';
import { nextGames } from '../../src/features/tonight/next-games';
import { nightSoFar } from '../../src/features/tonight/night';
import { GAMES } from '../../src/games';
import { awards as screamAwards } from '../../src/games/scream/ui/awards';
import { awards as scrummyAwards } from '../../src/games/scrummy/ui/awards';
import { awards as scruplesAwards } from '../../src/games/scruples/ui/awards';
import { result } from '../history/results';

const [EARLIER, TONIGHT, LATER] = ['2026-12-11', '2026-12-18', '2026-12-25'];
const lines = (awards) => awards.map(({ title, players, reason }) => `${title}: ${players.join('+')}, ${reason}`);
const awardsOf = (...history) => lines(historyAwards(nightSoFar(history, TONIGHT)));
const threeHearts = () => [20, 12, 30].map((score) => result(EARLIER, 'Hearts', `ada* ${score}, ben 80, cleo 90`));
const played = (facts, players = ['ada', 'ben', 'cleo']) => ({ id: 'x', night: TONIGHT, players, facts });

test('a first win, a record and a streak are judged against earlier nights only', () => {
  expect(
    awardsOf(
      ...threeHearts(),
      result(TONIGHT, 'Darts', 'ada* 1, cleo 9'),
      result(TONIGHT, 'Hearts', 'ben* 11, cleo 70'),
      result(LATER, 'Hearts', 'cleo* 2, ada 50'),
    ),
  ).toEqual([
    'New record: ben, 11 in Hearts',
    'First win ever: ben, Won at Hearts',
    'Winning streak: ada, 4 wins in a row',
  ]);
});

test('equalling a record sets none, and on a first night nothing is a first', () => {
  expect(awardsOf(...threeHearts(), result(TONIGHT, 'Hearts', 'ada 40, ben* 12'))).toEqual([
    'First win ever: ben, Won at Hearts',
  ]);
  expect(awardsOf(result(TONIGHT, 'Hearts', 'ada* 5, ben 40'))).toEqual([]);
});

test('an earlier forfeit is shown only while someone who is here owes it', () => {
  const owed = (night, seats, paid = false) =>
    result(night, 'Scrummy', seats, { forfeit: { text: 'Dishes', from: [1], to: [0], paid } });
  const history = [
    owed(EARLIER, 'ada*, ben'),
    owed(EARLIER, 'ada*, dev'),
    owed(EARLIER, 'ada*, ben', true),
    owed(TONIGHT, 'ben*, ada', true),
  ];
  expect(nightSoFar(history, TONIGHT).forfeits).toEqual([history[3], history[0]]);
});

test('Scruples’ awards add up the night, and nobody gets one that three share', () => {
  const first = {
    predictions: [
      [0, 1, 3, 2],
      [1, 0, 2, 2],
      [2, 0, 4, 2],
    ],
    challenges: [
      [0, 1, 1],
      [2, 0, 2],
      [2, 1, null],
    ],
    fifths: [],
  };
  const second = { predictions: [], challenges: [[1, 0, 0]], fifths: [] };
  expect(lines(scruplesAwards([played(first), played(second, ['ben', 'ada']), played('damaged')]))).toEqual([
    'Best liar: ben, Believed in 2 votes',
    'Lie detector: cleo, Won 1 challenge',
  ]);
});

test('the cruellest meld is the night’s largest, and goes to nobody if a guest laid it', () => {
  const meld = (seat, to, cards) => ({
    dealt: [],
    patterns: [],
    invented: [],
    rolls: [],
    bigLosers: [],
    biggest: { seat, to, pattern: 'run', cards },
  });
  const night = [played(meld(0, 1, [1, 2, 3])), played(meld(2, 1, [17, 18, 19, 20]))];
  expect(lines(scrummyAwards(night, (id) => id))).toEqual(['Cruellest meld: cleo, 74 points on ben']);
  expect(scrummyAwards([...night, played(meld(0, 1, [20, 20, 20, 20]), [null, 'ben'])], (id) => id)).toEqual([]);
});

test('Scream!’s awards need something to have happened', () => {
  const seat = (more) => ({
    scores: [],
    sums: [],
    screams: 0,
    screamsHeld: 0,
    challenges: 0,
    bluffsCaught: 0,
    challenged: 0,
    caughtBluffing: 0,
    ...more,
  });
  expect(lines(screamAwards([played([seat({ screamsHeld: 2 }), seat({ screamsHeld: 2 }), seat()])]))).toEqual([
    'Best scream: ada+ben, Screamed with the lowest total 2 times',
  ]);
});

test('the ceremony has at most six awards, from each game in turn', () => {
  expect(chooseAwards([['a1', 'a2', 'a3'], ['b1'], ['c1', 'c2', 'c3']])).toEqual(['a1', 'b1', 'c1', 'a2', 'c2', 'a3']);
});

test('the next game is the one that has waited longest, of those that seat everyone', () => {
  const history = [
    result(EARLIER, 'Scrummy', 'ada*', { game: 'scrummy' }),
    result(TONIGHT, 'Scruples', 'ada*', { game: 'scruples' }),
  ];
  const order = (players) => nextGames(GAMES.slice(0, 3), history, players).map(({ game }) => game.id);
  expect(order(4)).toEqual(['scream', 'scrummy', 'scruples']);
  expect(order(7)).toEqual(['scrummy', 'scruples', 'scream']);
});
