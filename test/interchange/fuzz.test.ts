import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAIN_ROLES } from '../../src/interchange/answers';
import { attempt, sample } from './files';
import { workbookParts, zipped } from './writers';

// Whatever is done to a file, it gives sound plays or a sentence, and never throws.

const kept = (name) => sample(`as-people-keep-them/${name}`);
const PIECES = [
  '',
  '<',
  '>',
  '/>',
  '"',
  '&',
  '&#0;',
  '</play>',
  '<play>',
  '<![CDATA[',
  '<row>',
  '<c>',
  '-1',
  '1e999',
  '999999',
  '__proto__',
  '😀',
  '\n',
  ',',
];
const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(12), fc.oneof(fc.constantFrom(...PIECES), fc.string())), {
  minLength: 1,
  maxLength: 3,
});
const edited = (text, [at, cut, put]) =>
  text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut);

/** Runs `make` on many inputs, and checks that some files were read and some refused. */
async function fuzz(input, make, numRuns) {
  const outcomes = new Set();
  const property = fc.asyncProperty(input, async (value) => {
    const result = await attempt(...make(value));
    outcomes.add(result.ok);
    if (!result.ok) return void expect(`${result.reason}: ${result.message}`).toMatch(/^[a-z-]+: [A-Z“].{10,400}$/s);
    for (const { game, date, players } of result.value.plays) {
      expect(game).toMatch(/^.{1,40}$/s);
      expect(new Date(date).toISOString().slice(0, 10)).toBe(date);
      expect(players.every(({ name, score }) => name && (score === null || Number.isFinite(score)))).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns });
  expect(outcomes.size).toBe(2);
}

test('edits of BoardGameGeek’s XML', () =>
  fuzz(edits, (some) => [some.reduce(edited, kept('bgg-plays.xml').toString())], 800));

test('edits of the XML inside a workbook', () => {
  const parts = workbookParts({
    Log: [
      ['Date', 'Game', 'Player', 'Score', 'Winner'],
      [new Date('2026-11-06'), 'Go', 'Ada', 41, false],
      [new Date('2026-11-06'), 'Go', 'Ben', 57.5, true],
    ],
  });
  const input = fc.tuple(fc.constantFrom(...Object.keys(parts)), edits);
  return fuzz(input, ([path, some]) => [zipped({ ...parts, [path]: some.reduce(edited, parts[path]) })], 500);
});

test('changed bytes of a workbook', () => {
  const input = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const changed = (changes) => {
    const file = kept('league.xlsx');
    for (const [at, byte] of changes) file[at % file.length] = byte;
    return [file];
  };
  return fuzz(input, changed, 400);
});

test('any roles for the columns of an edited table', () => {
  const names = ['score-columns.csv', 'other-language.csv', 'players-in-one-cell.csv', 'winner-only.csv'];
  const role = fc.constantFrom(...PLAIN_ROLES, { scoreOf: 'Ada' }, { scoreOf: '' });
  const input = fc.tuple(fc.constantFrom(...names), fc.array(role, { minLength: 1, maxLength: 6 }), edits);
  const make = ([name, roles, some]) => {
    const text = kept(name).toString();
    const titles = text.split('\n')[0].split(/[,;]/).slice(0, roles.length);
    const columns = Object.fromEntries(titles.map((title, at) => [title, roles[at]]));
    return [some.reduce(edited, text), { columns, game: 'Go', date: '2026-11-06', everyone: ['Ada', 'Ben'] }];
  };
  return fuzz(input, make, 800);
});
