import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited } from '../../src/records/fields';
import { merge } from '../../src/records/merge';
import { createStamper } from '../../src/records/stamp';
import { upgradeMatch } from '../../src/records/upgrade';
import { match, resultOf } from '../storage/rows';
import { purePhone, storePhone } from './phones';
import { stories, tell } from './story';

function expectLaws(a, b, c) {
  expect(merge(a, b)).toEqual(merge(b, a));
  expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
  expect(merge(merge(a, b), b)).toEqual(merge(a, b));
  expect(merge(a, a)).toEqual(merge(a, {}));
}

test('phones that play, edit and exchange in any order end with one history, in which every win counts once', async () => {
  await fc.assert(
    fc.asyncProperty(stories(60), (story) => tell(story, purePhone)),
    { seed: 11, numRuns: 120 },
  );
});

test('so do real stores that exchange backups', async () => {
  await fc.assert(
    fc.asyncProperty(stories(40), (story) => tell(story, storePhone)),
    { seed: 11, numRuns: 12 },
  );
});

test('merge is commutative, associative and idempotent on whatever those phones held at any time', async () => {
  const property = fc.asyncProperty(
    stories(60),
    fc.array(fc.nat(), { minLength: 15, maxLength: 15 }),
    async (story, picks) => {
      const held = [];
      await tell(story, purePhone, ({ records }) => held.push(records));
      const picked = picks.map((pick) => held[pick % held.length]);
      for (let at = 0; at < picked.length; at += 3) expectLaws(...picked.slice(at, at + 3));
    },
  );
  await fc.assert(property, { seed: 12, numRuns: 60 });
});

const word = fc.constantFrom('', 'Cake', 'Rain', 'Cake and rain', 'Rain\nCake');
const dilemmas = fc.shuffledSubarray(['A?', 'B?', 'C?']);

/** The same few records as three phones may have left them in format 1, some edited since. */
const format1Phone = (maker) =>
  fc
    .record({
      name: word,
      note: word,
      dilemmas,
      later: fc.option(fc.record({ name: word, note: word, dilemmas, time: fc.nat(2) })),
      turns: fc.option(fc.array(fc.nat(1), { maxLength: 3 })),
      over: fc.boolean(),
      players: fc.shuffledSubarray(['a', 'b', null], { minLength: 2 }),
      at: fc.constantFrom(1, 2, 3),
    })
    .map(({ name, note, dilemmas, later, turns, over, players, at }) => {
      const stamper = createStamper(maker, () => later.time);
      const row = (first, change) => [later ? edited(first, { ...first, ...change }, stamper) : first];
      const { matches, lines, bookmarks } = match('m', players, turns ?? [], over);
      const log = turns && {
        record: matches[0],
        lines: lines.map(({ line }) => line),
        ...(!over && { bookmark: { ...bookmarks[0], turn: 0 } }),
      };
      const result = (over || !turns) && { result: resultOf('m', players, { note, at }) };
      return {
        nights: row({ id: '2026-12-18', name, note }, { name: later?.name, note: later?.note }),
        packs: row({ id: 'p', name, dilemmas, updatedAt: at }, { dilemmas: later?.dilemmas }),
        matches: [upgradeMatch({ id: 'm', ...log, ...result }, turns?.length, maker)],
      };
    });

test('and on rows of format 1 that disagree, which have no stamps to settle it', () => {
  fc.assert(fc.property(format1Phone('a'), format1Phone('b'), format1Phone('c'), expectLaws), {
    seed: 13,
    numRuns: 500,
  });
});
