import { describe, expect, test } from 'vitest';
import { inOrderOfPlay } from '../../src/records/history';
import { longestMatch, nightBests, scoreBests } from '../../src/records/statistics/bests';
import { countedMatch } from '../../src/records/statistics/counted-match';
import { countedMatches, EVERYTHING, gameKey, gamesIn, matching } from '../../src/records/statistics/filter';
import { countedNights, listedNights, retimed } from '../../src/records/statistics/nights';
import { overviewOf } from '../../src/records/statistics/overview';
import { periodTotalsOf } from '../../src/records/statistics/period-totals';
import { nemesisIn, rivalriesOf } from '../../src/records/statistics/rivals';
import { bandsOf, scoresOf, spreadOf } from '../../src/records/statistics/scores';
import { streaksOf } from '../../src/records/statistics/streaks';
import { leadersOf, regularsOf, winTotalsOf } from '../../src/records/statistics/win-totals';
import { result } from './results';

// Every expected figure below was worked out from this list, not from the code.
const RESULTS = [
  result('2025-12-31', 'Golf', 'ada* 10, ben 20, cleo 30', { minutes: 25 }),
  result('2025-12-31', 'Golf', 'ada* 12, ben* 12, cleo 40, guest 50', { minutes: 70 }),
  result('2025-12-31', 'Darts', 'ada 100, ben 150, cleo* 300', { lowestWins: false }),
  result('2026-01-09', 'golf ', 'ada 31, ben 18, guest* 2'),
  result('2026-01-09', 'Golf', 'ada 9, ben* 1, cleo 9', { status: 'ended-early' }),
  result('2026-01-09', 'Golf', 'ada* 0, ben 99', { status: 'abandoned' }),
  result('2026-01-16', 'Golf', 'ada* 0, ben 99', { status: 'ignored' }),
  result('2026-01-16', 'Golf', 'cleo* 5, guest 7, bot 9'),
  result('2026-01-23', 'Darts', 'ada, ben*, cleo', { lowestWins: false }),
];

const TONIGHT = '2026-01-23';
const counted = (filter = {}) => {
  const whole = { ...EVERYTHING, ...filter };
  return countedMatches(matching(RESULTS, whole, TONIGHT), whole);
};
const ALL = counted();
const GOLF = counted({ game: gameKey('Golf') });

describe('standings', () => {
  test('shared wins count for each winner; guests, bot matches and set-aside matches count for nobody', () => {
    expect(winTotalsOf(ALL)).toEqual([
      { player: 'ben', played: 6, wins: 3, winsByLuck: expect.closeTo(5 / 3 + 2 / 4) },
      { player: 'ada', played: 6, wins: 2, winsByLuck: expect.closeTo(5 / 3 + 2 / 4) },
      { player: 'cleo', played: 5, wins: 1, winsByLuck: expect.closeTo(4 / 3 + 2 / 4) },
    ]);
  });

  test('the switch lets in matches with bots, but never the bot', () => {
    const wins = winTotalsOf(counted({ withBots: true })).map(({ player, wins, played }) => [player, wins, played]);
    expect(wins).toEqual([
      ['ben', 3, 6],
      ['ada', 2, 6],
      ['cleo', 2, 6],
    ]);
  });

  test('a win by the bot that took over a seat is not the player’s', () => {
    const match = result('2026-01-01', 'Golf', 'ada* 1, ben 2');
    match.seats[0].bot = 'expert';
    expect(countedMatch(match).participants.map(({ player }) => player)).toEqual(['ben']);
  });

  test('a player merged into two seats counts once, by the better', () => {
    const merged = countedMatch(result('2026-01-01', 'Golf', 'ada 9, ben 5, ada* 1'));
    expect(winTotalsOf([merged])[0]).toMatchObject({ player: 'ada', played: 1, wins: 1 });
  });

  test('a crowded chart keeps those who played most', () => {
    expect(regularsOf(winTotalsOf(ALL), 2).map(({ player }) => player)).toEqual(['ben', 'ada']);
  });
});

describe('filters', () => {
  test('titles that differ in case or spacing are one game', () => {
    expect(gamesIn(RESULTS).map(({ title, matches }) => [title, matches])).toEqual([
      ['Golf', 7],
      ['Darts', 2],
    ]);
  });

  test('a period includes its first and last night', () => {
    const listed = (period) => matching(RESULTS, { ...EVERYTHING, period }, TONIGHT).length;
    expect(listed({ kind: 'year', year: '2025' })).toBe(3);
    expect(listed({ kind: 'recent', days: 15 })).toBe(6);
    expect(listed({ kind: 'recent', days: 14 })).toBe(3);
  });

  test('chosen players are ranked alone, over the matches that they all played', () => {
    expect(winTotalsOf(counted({ players: ['ada', 'cleo'] }))).toMatchObject([
      { player: 'ada', played: 5, wins: 2 },
      { player: 'cleo', played: 5, wins: 1 },
    ]);
  });
});

describe('nights', () => {
  test('go by their date before the time of day', () => {
    expect(inOrderOfPlay(RESULTS.toReversed())).toEqual(RESULTS);
    const redated = { ...RESULTS[8], night: '2025-01-01' };
    expect(inOrderOfPlay([RESULTS[0], redated])[0]).toBe(redated);
    expect(listedNights(RESULTS, []).map(({ matches }) => matches.length)).toEqual([3, 3, 2, 1]);
  });

  test('are won by the most wins, shared when level, and by nobody if only guests won', () => {
    const winners = (counted) => leadersOf(winTotalsOf(counted)).map(({ player }) => player);
    expect(countedNights(ALL).map(({ matches }) => winners(matches))).toEqual([['ada'], ['ben'], ['ben']]);
    expect(winners([ALL[1]])).toEqual(['ada', 'ben']);
    expect(winners([ALL[3]])).toEqual([]);
  });

  test('are put in another order by handing out their times again, also where those were equal', () => {
    for (const times of [
      [10, 20, 30],
      [10, 10, 10],
    ]) {
      const wanted = [2, 0, 1].map((index) => ({ ...RESULTS[index], at: times[index] }));
      expect(inOrderOfPlay(retimed(wanted)).map(({ id }) => id)).toEqual(wanted.map(({ id }) => id));
    }
  });

  test('add up to the wins chart', () => {
    const { series } = overviewOf([periodTotalsOf(RESULTS, EVERYTHING)]).chart;
    expect(Object.fromEntries(series.map(({ player, values }) => [player, values]))).toMatchObject({
      ada: [0, 2, 2, 2],
      ben: [0, 1, 2, 3],
      cleo: [0, 1, 1, 1],
    });
  });
});

describe('head to head', () => {
  test('counts who finished ahead', () => {
    expect(rivalriesOf(ALL, 'ada')).toEqual([
      { rival: 'ben', ahead: 1, behind: 4, tied: 1 },
      { rival: 'cleo', ahead: 2, behind: 1, tied: 2 },
    ]);
  });

  test('a nemesis must be ahead', () => {
    expect(nemesisIn(rivalriesOf(ALL, 'ada'))?.rival).toBe('ben');
    expect(nemesisIn(rivalriesOf(ALL, 'cleo'))).toEqual({ rival: 'ben', ahead: 1, behind: 4, tied: 0 });
    expect(nemesisIn(rivalriesOf(ALL, 'ben'))).toBeUndefined();
  });

  test('the named winner is ahead whatever the scores, and places outrank scores', () => {
    const match = result('2026-01-01', 'Golf', 'ada* 50, ben 1, cleo 9');
    const finishesIn = (each) => countedMatch(each).participants.map(({ place }) => place);
    expect(finishesIn(match)).toEqual([1, 2, 3]);
    match.seats[1].place = 3;
    match.seats[2].place = 2;
    expect(finishesIn(match)).toEqual([1, 3, 2]);
  });
});

describe('streaks and records', () => {
  test('a match sat out breaks no run', () => {
    expect(streaksOf(ALL)).toEqual([
      { player: 'ada', current: 0, longest: 2, longestWait: 4 },
      { player: 'ben', current: 2, longest: 2, longestWait: 2 },
      { player: 'cleo', current: 0, longest: 1, longestWait: 2 },
    ]);
    const away = ['ada*, ben', 'ben*, cleo', 'ada*, cleo'].map((seats) => countedMatch(result(TONIGHT, 'Go', seats)));
    expect(streaksOf(away)[0]).toMatchObject({ player: 'ada', current: 2 });
  });

  test('neither a guest nor a match that ended early sets a score record', () => {
    expect(scoreBests(GOLF)).toMatchObject({
      best: { players: ['ada'], value: 10 },
      worst: { players: ['cleo'], value: 40 },
      margin: { players: ['ada'], value: 10 },
    });
  });

  test('where the highest score wins, the records run the other way', () => {
    expect(scoreBests(counted({ game: gameKey('Darts') }))).toMatchObject({
      best: { players: ['cleo'], value: 300 },
      worst: { players: ['ada'], value: 100 },
      margin: { players: ['cleo'], value: 150 },
    });
  });

  test('a shared win has a best score, and no margin', () => {
    const shared = () => countedMatch(result(TONIGHT, 'Darts', 'ada* 88, ben* 88, cleo 50', { lowestWins: false }));
    for (const matches of [[shared()], [shared(), shared()]])
      expect(scoreBests(matches)).toMatchObject({ best: { value: 88 }, worst: { value: 50 }, margin: undefined });
  });

  test('scores that ran the other way set no record', () => {
    const both = [
      result(TONIGHT, 'Go', 'ada* 90, ben 1', { lowestWins: false }),
      result(TONIGHT, 'Go', 'ada 9, ben* 7'),
    ];
    expect(scoreBests(both.map(countedMatch))).toMatchObject({ best: { value: 7 }, margin: { value: 2 } });
  });

  test('the 0 with which every race is won is no record', () => {
    const races = ['ada* 0, ben 2', 'ada 4, ben* 0'].map((seats) => countedMatch(result(TONIGHT, 'Race', seats)));
    expect(scoreBests(races).best).toBeUndefined();
  });

  test('nights have records too', () => {
    expect(Object.fromEntries(nightBests(ALL).nightsWon)).toEqual({ ada: 1, ben: 2 });
    expect(nightBests(ALL)).toMatchObject({
      bestNight: { night: '2025-12-31', player: 'ada', wins: 2 },
      busiest: { night: '2025-12-31', matches: 3 },
    });
    expect(longestMatch(ALL)?.minutes).toBe(70);
  });
});

describe('scores', () => {
  test('spread about their median', () => {
    expect(spreadOf('ada', scoresOf(GOLF).get('ada'))).toEqual({
      player: 'ada',
      matches: 3,
      lowest: 10,
      lowerQuartile: 11,
      median: 12,
      upperQuartile: 21.5,
      highest: 31,
      mean: expect.closeTo(53 / 3),
    });
  });

  test('whole scores are never split into fractions', () => {
    expect(bandsOf([0, 0, 1, 3])).toEqual([0, 1, 2, 3].map((from) => ({ from, to: from, count: [2, 1, 0, 1][from] })));
    expect(bandsOf([7])).toEqual([{ from: 7, to: 7, count: 1 }]);
  });

  test.each([[[-135, 0, 13.5, 200]], [[0, 100, 200, 200]], [[1, 2]], [[0.1, 0.2, 0.3]], [[3, 1e9]]])(
    'each of %j falls in the band that names it',
    (scores) => {
      const bands = bandsOf(scores);
      expect(bands.reduce((total, { count }) => total + count, 0)).toBe(scores.length);
      for (const score of scores) {
        expect(bands.some(({ from, to, count }) => count > 0 && from <= score && score <= to)).toBe(true);
      }
    },
  );
});
