import { expect, test } from 'vitest';
import { categoryScoresOf, knownTitles, titleNamed } from '../../src/records/titles';
import { addResult } from '../../src/storage/edits';
import { readRatings } from '../../src/storage/ratings';
import { readTitles, rememberTitle } from '../../src/storage/titles';
import { result, teamResult } from '../history/results';
import { Phone } from '../storage/phones';

const NIGHT = '2025-03-07';
const named = (name, results, rows = []) => titleNamed(knownTitles(rows, results), name);

test('a title that is known only from results is won as most of them were, whatever its case or spacing', () => {
  const results = [
    result(NIGHT, 'Gin rummy', 'ada* 1, ben 2'),
    result(NIGHT, 'gin  RUMMY', 'ada* 1, ben 2'),
    result(NIGHT, 'Gin Rummy', 'ada 1, ben* 2', { lowestWins: false }),
  ];
  expect(named(' GINRUMMY ', results)).toMatchObject({ name: 'Gin Rummy', lowestWins: true, pickWinner: false });
  expect(named('Gin', results)).toBeUndefined();
  expect(named('gin rummy', results.slice(1))).toMatchObject({ lowestWins: false });
});

test('teams, playing together and picking a winner are learned from results, and playing alone teaches no kind', () => {
  const results = [
    teamResult(NIGHT, 'Charades', 'ada*, ben*', 'cy, dev'),
    result(NIGHT, 'Island', 'ada, ben', { kind: 'cooperative' }),
    result(NIGHT, 'Island', 'ada*', { kind: 'solo' }),
    result(NIGHT, 'Island', 'ada*', { kind: 'solo' }),
  ];
  expect(named('charades', results)).toMatchObject({ kind: 'teams', pickWinner: true });
  expect(named('island', results)).toMatchObject({ kind: 'cooperative', pickWinner: true });
  expect([...knownTitles([], results).keys()]).toEqual(['island', 'charades']);
});

test('only the whole name of one of our games means that game', () => {
  expect(named('scrummy', [])).toMatchObject({ name: 'Scrummy', lowestWins: true });
  expect(named('Scrummy dice', [])).toBeUndefined();
});

test('what someone sets up beats the results, outlasts a reload, and leaves the rest of the title alone', async () => {
  const phone = await Phone.open();
  await addResult(phone.store, result(NIGHT, 'Farms', 'guest* 1, guest 2'));
  rememberTitle(phone.store, { name: 'farms', categories: ['Sheep', 'Fields'] });
  expect((await readTitles(phone.store)).get('farms')).toMatchObject({ lowestWins: true });
  rememberTitle(phone.store, { name: ' Farms ', lowestWins: false });
  rememberTitle(phone.store, { name: 'Scrummy', lowestWins: false });
  rememberTitle(phone.store, { name: ' ', lowestWins: false });
  const titles = await readTitles((await phone.tab()).store);
  expect([...titles.values()]).toMatchObject([{ name: 'Farms', lowestWins: false, categories: ['Sheep', 'Fields'] }]);
});

test('category scores are dropped once the total has been corrected to something else', () => {
  const played = result(NIGHT, 'Farms', 'ada* 7, ben 9', { categories: ['Sheep', 'Fields'] });
  const seats = played.seats.map((seat) => ({ ...seat, categoryScores: [3, 4] }));
  expect([...categoryScoresOf({ ...played, seats }, 0)]).toEqual([
    ['Sheep', 3],
    ['Fields', 4],
  ]);
  expect(categoryScoresOf({ ...played, seats }, 1).size).toBe(0);
});

test('ratings for even teams put winners above newcomers, and newcomers above losers', async () => {
  const phone = await Phone.open();
  await addResult(phone.store, result(NIGHT, 'Darts', 'ada* 1, ben 2'));
  const ratingOf = await readRatings(phone.store);
  expect(ratingOf('ada')).toBeGreaterThan(1000);
  expect([ratingOf('cy'), ratingOf(null)]).toEqual([1000, 1000]);
  expect(ratingOf('ben')).toBeLessThan(1000);
});
