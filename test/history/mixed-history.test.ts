import { expect, test } from 'vitest';
import { bestScoreIn, recordOf } from '../../src/records/statistics/against-the-game';
import { nightBests, scoreBests } from '../../src/records/statistics/bests';
import { categoryMeans } from '../../src/records/statistics/categories';
import { playOf } from '../../src/records/statistics/counted-match';
import { countedMatches, EVERYTHING, matchesAgainstTheGame } from '../../src/records/statistics/filter';
import { countedNights } from '../../src/records/statistics/nights';
import { bestPartnerIn, partnershipsOf } from '../../src/records/statistics/partners';
import { rateNights } from '../../src/records/statistics/ratings';
import { nemesisIn, rivalriesOf } from '../../src/records/statistics/rivals';
import { streaksOf } from '../../src/records/statistics/streaks';
import { winTotalsOf } from '../../src/records/statistics/win-totals';
import { result, teamResult } from './results';

// The working beside each figure refers to these numbers. The lowest score wins, and a star marks a winner.
const [MON, TUE, WED] = ['2026-01-05', '2026-01-06', '2026-01-07'];
const [together, solo] = [{ kind: 'cooperative' }, { kind: 'solo' }];
const MIXED = [
  /*  1 */ result(MON, 'Golf', 'ada* 10, ben 20, cleo 30'),
  /*  2 */ teamResult(MON, 'Whist', 'ada* 4, ben* 4', 'cleo 9, dev 9'),
  /*  3 */ result(MON, 'Flood', 'ada* 7, ben* 7, cleo* 7', together),
  /*  4 */ result(MON, 'Patience', 'cleo* 3', solo),
  /*  5 */ result(MON, 'Golf', 'cleo* 5, automa 9'),
  /*  6 */ result(MON, 'Golf', 'cleo* 5, bot 9, bot 11'),
  /*  7 */ teamResult(TUE, 'Whist', 'ada 8, cleo 8', 'ben* 5, dev* 5'),
  /*  8 */ result(TUE, 'Flood', 'ada 2, cleo 2', together),
  /*  9 */ result(TUE, 'Golf', 'ada 30, ben 25, automa* 12'),
  /* 10 */ result(TUE, 'Charades', 'ada, ben, cleo, dev', { kind: 'none' }),
  /* 11 */ teamResult(TUE, 'Siege', 'ada*, dev*', 'automa'),
  /* 12 */ result(WED, 'Patience', 'cleo 1, automa* 0', solo),
  /* 13 */ teamResult(WED, 'Whist', 'ada* 2, ben* 2', 'cleo 11, guest 11', 'dev 6'),
  /* 14 */ result(WED, 'Golf', 'ada 9, ben* 8, cleo* 8, dev 40'),
  /* 15 */ result(WED, 'Flood', 'ada*, ben*', { ...together, status: 'abandoned' }),
  /* 16 */ result(WED, 'Golf', 'dev* 1, ada 2, bot 3'),
];

const numbers = (matches) => matches.map((match) => MIXED.indexOf(match.result) + 1);
const COUNTED = countedMatches(MIXED, EVERYTHING);
const TOGETHER = matchesAgainstTheGame(MIXED, 'together');
const SOLO = matchesAgainstTheGame(MIXED, 'solo');

test('each match is against people, together or solo, or counts nowhere', () => {
  expect([COUNTED, TOGETHER, SOLO].map(numbers)).toEqual([
    [1, 2, 7, 9, 13, 14],
    [3, 8, 11],
    [4, 5, 6, 12],
  ]);
  // The switch lets in 16, where two people met. In 6 Cleo met only bots.
  expect(numbers(countedMatches(MIXED, { players: [], withBots: true }))).toEqual([1, 2, 7, 9, 13, 14, 16]);
  expect(['ada* 4', 'bot* 1, bot 2'].map((seats) => playOf(result(MON, 'Golf', seats)))).toEqual(['solo', null]);
});

test('win rates', () => {
  // Winning sides over sides: 1/3 in match 1, 1/2 in 2 and 7, 1/3 in 9 and 13, and 2/4 in 14.
  expect(winTotalsOf(COUNTED)).toEqual([
    // Won 2, 7, 13 and 14 of all six. Luck: 3 × 1/3 + 3 × 1/2.
    { player: 'ben', played: 6, wins: 4, winsByLuck: expect.closeTo(2.5) },
    // Won 1, 2 and 13.
    { player: 'ada', played: 6, wins: 3, winsByLuck: expect.closeTo(2.5) },
    // Played 2, 7, 13 and 14, and won 7. Luck: 1/3 + 3 × 1/2.
    { player: 'dev', played: 4, wins: 1, winsByLuck: expect.closeTo(11 / 6) },
    // Played all but 9, and won 14. Her wins in 3, 4, 5 and 6 were over nobody. Luck: 2 × 1/3 + 3 × 1/2.
    { player: 'cleo', played: 5, wins: 1, winsByLuck: expect.closeTo(13 / 6) },
  ]);
});

test('streaks', () => {
  expect(streaksOf(COUNTED)).toEqual([
    { player: 'ada', longest: 2, current: 0, longestWait: 2 }, // W W L L W L
    { player: 'ben', longest: 2, current: 2, longestWait: 1 }, // L W W L W W
    { player: 'cleo', longest: 1, current: 1, longestWait: 4 }, // L L L - L W
    { player: 'dev', longest: 1, current: 0, longestWait: 2 }, // - L W - L L
  ]);
});

test('nights won', () => {
  // Monday: Ada 2, Ben 1. Tuesday: Ben 1, Dev 1. Wednesday: Ben 2, Ada 1, Cleo 1.
  expect(Object.fromEntries(nightBests(COUNTED).nightsWon)).toEqual({ ada: 1, ben: 2, dev: 1 });
});

test('rivals', () => {
  const rivalries = rivalriesOf(COUNTED, 'ada');
  expect(rivalries).toEqual([
    // Ahead in 1, behind in 7, 9 and 14, and his teammate in 2 and 13.
    { rival: 'ben', ahead: 1, behind: 3, tied: 0 },
    // Ahead in 1, 2 and 13, behind in 14, and her teammate in 7.
    { rival: 'cleo', ahead: 3, behind: 1, tied: 0 },
    // Ahead in 2, 13 and 14, and behind in 7.
    { rival: 'dev', ahead: 3, behind: 1, tied: 0 },
  ]);
  expect(nemesisIn(rivalries).rival).toBe('ben');
});

test('partners', () => {
  const matches = [...COUNTED, ...TOGETHER];
  expect(partnershipsOf(matches, 'ada')).toEqual([
    { partner: 'ben', played: 3, wins: 3 }, // 2, 3 and 13: (3 + 1) / (3 + 2) = 0.8
    { partner: 'cleo', played: 3, wins: 1 }, // 3, 7 and 8: 0.4
    { partner: 'dev', played: 1, wins: 1 }, // 11: 0.67
  ]);
  expect(bestPartnerIn(partnershipsOf(matches, 'ada')).partner).toBe('ben');
  // With Ada 1 of 3 is 0.4, with Ben 1 of 1 is 0.67, and with Dev she has never won.
  expect(bestPartnerIn(partnershipsOf(matches, 'cleo')).partner).toBe('ben');
  expect(bestPartnerIn([{ partner: 'dev', played: 1, wins: 0 }])).toBeUndefined();
});

test('the records together and solo', () => {
  expect(recordOf(TOGETHER)).toEqual({ played: 3, wins: 2, longestStreak: 1 }); // W L W
  expect(recordOf(SOLO)).toEqual({ played: 4, wins: 3, longestStreak: 3 }); // W W W L
  expect(winTotalsOf(SOLO)).toMatchObject([{ player: 'cleo', played: 4, wins: 3 }]);
  expect(bestScoreIn(TOGETHER.slice(0, 2))).toMatchObject({ players: ['ada', 'cleo'], value: 2 });
});

test('a team holds a score record as one', () => {
  // Whist was won with 4 to 9, 5 to 8, and 2 to 6 and 11.
  expect(scoreBests(COUNTED.filter((match) => match.result.title === 'Whist'))).toMatchObject({
    best: { players: ['ada', 'ben'], value: 2 },
    margin: { players: ['ada', 'ben'], value: 5 },
    worst: { players: ['cleo'], value: 11 },
  });
});

test('ratings after Monday', () => {
  // With β = 25/6 and τ = 25/300, a newcomer has σ² = (25/3)² + τ² = 69.451, and c = √(2σ² + 2β²) = 13.177.
  // Match 1: each pair moves by σ²/2c = 2.635, averaged over two rivals. Ada has 27.635, Ben 25 and Cleo 22.365,
  // each with σ² = 69.451 × (1 − σ³/4c³) = 65.058. Dev is new: 25 and 69.444.
  // Match 2: the teams are 26.318 and 23.682, with σ² + τ² of 65.065 and 67.258, so c = 12.925 and the first was
  // expected to win with p = 1 / (1 + e^(−2.635/c)) = 0.5508. It gains 65.065 × 0.4492 / c = 2.261. The other loses
  // 67.258 × 0.4492 / c = 2.338, shared by σ²: Cleo 2.261 and Dev 2.414. Points are 40 times that.
  const work = rateNights(countedNights(COUNTED).slice(0, 1));
  let step = work.next();
  while (!step.done) step = work.next();
  expect(step.value.map(({ player, points }) => [player, points])).toEqual([
    ['ada', 1196],
    ['ben', 1090],
    ['dev', 903],
    ['cleo', 804],
  ]);
});

test('categories are averaged once for each side', () => {
  const scored = (match, ...bySeat) => ({
    ...match,
    categories: ['Hearts', 'Queen'],
    seats: match.seats.map((seat, at) => ({ ...seat, categoryScores: bySeat[at] })),
  });
  const matches = [
    scored(teamResult(MON, 'Tricks', 'ada* 4, ben* 4', 'cleo 22'), [4, 0], [4, 0], [9, 13]),
    // Cleo's total was corrected by hand, so her rows say nothing.
    scored(result(TUE, 'Tricks', 'ada* 2, cleo 30'), [2, null], [11, 13]),
  ];
  expect(categoryMeans(countedMatches(matches, EVERYTHING))).toEqual([
    { category: 'Hearts', all: 5, winners: 3 }, // (4 + 9 + 2) / 3, and (4 + 2) / 2
    { category: 'Queen', all: 6.5, winners: 0 },
  ]);
});
