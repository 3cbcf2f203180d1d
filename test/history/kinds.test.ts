import { expect, test } from 'vitest';
import { scoreBests } from '../../src/records/statistics/bests';
import { isGuest } from '../../src/records/statistics/counted-match';
import { countedMatches, EVERYTHING } from '../../src/records/statistics/filter';
import { rivalriesOf } from '../../src/records/statistics/rivals';
import { winTotalsOf } from '../../src/records/statistics/win-totals';
import { matchPlaceRows, placeRowsText } from '../../src/ui/results/place-rows';
import { matchOutcome, scoringText } from '../../src/ui/results/wording';
import { result, teamResult } from './results';

const NIGHT = '2026-01-09';
const THREE_AGAINST_ONE = teamResult(NIGHT, 'Hunt', 'ada* 10, ben 10, cleo', 'dev 25');
const TOGETHER = result(NIGHT, 'Fireworks', 'ada* 20, ben* 20', { kind: 'cooperative' });
const NO_RESULT = result(NIGHT, 'Charades', 'ada, ben', { kind: 'none' });
const counted = (...results) => countedMatches(results, EVERYTHING);

test('playing together, alone or with no result ranks nobody', () => {
  const results = [TOGETHER, NO_RESULT, result(NIGHT, 'Patience', 'ada* 4', { kind: 'solo' })];
  expect(counted(...results)).toEqual([]);
  expect(results.map(scoringText)).toEqual([null, null, null]);
  expect(matchPlaceRows(TOGETHER, [])).toMatchObject([
    { place: null, winner: true },
    { place: null, winner: true },
  ]);
});

test('a whole team wins, and luck gives each team the same chance whatever its size', () => {
  expect(winTotalsOf(counted(THREE_AGAINST_ONE))).toEqual(
    Object.entries({ ada: 1, ben: 1, cleo: 1, dev: 0 }).map(([player, wins]) => ({
      player,
      played: 1,
      wins,
      winsByLuck: 0.5,
    })),
  );
});

test('teammates are never rivals, and a margin is over the other team', () => {
  expect(rivalriesOf(counted(THREE_AGAINST_ONE), 'ben')).toEqual([{ rival: 'dev', ahead: 1, behind: 0, tied: 0 }]);
  expect(scoreBests(counted(THREE_AGAINST_ONE)).margin?.value).toBe(15);
});

test.each([
  ['ada and ben won as a team', teamResult(NIGHT, 'Whist', 'ada* 3, ben 3', 'cleo 9, dev 9')],
  ['dev won', teamResult(NIGHT, 'Hunt', 'ada, ben', 'dev*')],
  ['2 teams shared the win', teamResult(NIGHT, 'Whist', 'ada* 3, ben* 3', 'cleo* 3, dev* 3')],
  ['ada and ben won together', TOGETHER],
  ['ada and ben lost together', result(NIGHT, 'Flood', 'ada 9, ben 9', { kind: 'cooperative' })],
  ['ada beat the game', result(NIGHT, 'Patience', 'ada* 4, automa 9', { kind: 'solo' })],
  ['ada lost to the game', result(NIGHT, 'Patience', 'ada 9, automa* 4', { kind: 'solo' })],
  ['No result recorded', NO_RESULT],
])('%s', (words, match) => {
  const people = match.seats.map(({ player, name }) => ({ name: player ?? name }));
  expect(matchOutcome(match, people)).toBe(words);
});

test('teams that sat alternately and tied are listed team by team, with what they share said once', () => {
  const match = result(NIGHT, 'Whist', 'ada* 3, ben* 3, cleo* 3, dev* 3', { kind: 'teams', categories: ['A', 'B'] });
  match.seats = match.seats.map((seat, at) => ({ ...seat, team: at % 2, categoryScores: at % 2 ? [1, 2] : [3, 0] }));
  expect(
    matchPlaceRows(match, []).map(({ player, teammate, figure, note }) => [player, teammate, figure, note]),
  ).toEqual([
    ['ada', false, '3', ''],
    ['cleo', true, '', 'A 3 · B 0'],
    ['ben', false, '3', ''],
    ['dev', true, '', 'A 1 · B 2'],
  ]);
});

test('an opponent that the game plays by itself is no guest to be named', () => {
  expect([{ player: null }, { player: null, automated: true }].map(isGuest)).toEqual([true, false]);
});

test('in one line of text, teammates are named together before their score', () => {
  const match = result('2026-12-18', 'Spades', 'ada* 91, ben 60, cleo* 91, dev 60');
  const people = ['Ada', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name }));
  const text = (played) =>
    placeRowsText(matchPlaceRows(played, people))
      .replace(/[\u2068\u2069]/g, '')
      .replace(/\s/g, ' ');
  const seats = match.seats.map((seat, at) => ({ ...seat, team: at % 2, place: 1 + (at % 2) }));
  expect(text({ ...match, kind: 'teams', seats })).toBe('Ada and Cleo: 91 · Ben and Dev: 60');
  expect(text({ ...match, seats: match.seats.slice(0, 2) })).toBe('Ada: 91 and Ben: 60');
});
