import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sum } from '../../src/engine/lists';
import { sampleYear } from '../../src/features/history/sample';
import { FactsSchema as ScreamFacts } from '../../src/games/scream/rules/outcome';
import { FactsSchema as ScrummyFacts } from '../../src/games/scrummy/rules/facts';
import { FactsSchema as ScruplesFacts } from '../../src/games/scruples/rules/facts';
import { ResultSchema } from '../../src/records/schemas';
import { playOf } from '../../src/records/statistics/counted-match';

test('the sample year is made of valid results of every kind of play, from the past year', () => {
  const { results } = sampleYear('2026-12-25');
  expect(v.parse(v.array(ResultSchema), results)).toEqual(results);
  expect([results[0].night, results.at(-1).night]).toEqual(['2026-01-02', '2026-12-18']);
  expect(new Set(results.map(({ kind }) => kind))).toEqual(new Set([undefined, 'teams', 'cooperative', 'solo']));
  const contests = results.filter((result) => playOf(result) === 'against-people');
  expect(contests.every(({ seats }) => seats.some(({ winner }) => winner))).toBe(true);
});

test.each([
  [
    'scruples',
    ScruplesFacts,
    ({ predictions }, seat) => 5 - sum(predictions.map(([by, , , right]) => (by === seat ? right : 0))),
  ],
  ['scrummy', ScrummyFacts, ({ dealt }, seat) => sum(dealt.map((row) => row[seat]))],
  ['scream', ScreamFacts, (facts, seat) => sum(facts[seat].scores)],
])('the sample’s facts of %s fit their schema and add up to the final scores', async (game, schema, scoreOf) => {
  const year = sampleYear('2026-12-25');
  const facts = await year.loadFacts(game);
  const matches = year.results.filter((result) => result.game === game);
  expect(matches.length).toBeGreaterThan(10);
  for (const { id, seats } of matches) {
    const own = v.parse(schema, facts.get(id));
    expect(seats.map((_, seat) => scoreOf(own, seat))).toEqual(seats.map(({ score }) => score));
  }
});
