import { expect, test } from 'vitest';
import { resultDraftOf, winnersIn, withDraft, withWinnerToggled } from '../../src/features/history/result-draft';
import { scoreBests } from '../../src/records/statistics/bests';
import { isGuest } from '../../src/records/statistics/counted-match';
import { countedMatches, EVERYTHING } from '../../src/records/statistics/filter';
import { rivalriesOf } from '../../src/records/statistics/rivals';
import { winTotalsOf } from '../../src/records/statistics/win-totals';
import { matchPlaceRows } from '../../src/ui/results/place-rows';
import { scoringText } from '../../src/ui/results/wording';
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

test('an opponent that the game plays by itself is no guest to be named', () => {
  expect([{ player: null }, { player: null, automated: true }].map(isGuest)).toEqual([true, false]);
});

test('a crown is tapped for a whole team, or for everyone who played together', () => {
  expect(winnersIn(withWinnerToggled(resultDraftOf(THREE_AGAINST_ONE), 1))).toEqual([false, false, false, false]);
  expect(winnersIn(withWinnerToggled(resultDraftOf(TOGETHER), 1))).toEqual([false, false]);
});

test('a match with no result stays so until it is given a winner', () => {
  const draft = resultDraftOf(NO_RESULT);
  expect(withDraft(NO_RESULT, draft)).toEqual(NO_RESULT);
  const corrected = withDraft(NO_RESULT, withWinnerToggled(draft, 1));
  expect(winTotalsOf(counted(corrected))[0]).toMatchObject({ player: 'ben', wins: 1 });
});
