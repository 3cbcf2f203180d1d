import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPlays } from '../../src/interchange';
import { readFile } from '../../src/interchange/read-file';
import { bytes, plain, read, refusal, sample } from './files';

const expected = JSON.parse(sample('expected.json'));

test.each(Object.entries(expected))('%s gives its known answer', (name, { plays, reason }) => {
  if (reason) return expect(readPlays(sample(name))).toMatchObject({ ok: false, reason });
  expect(plain(read(sample(name)).plays)).toEqual(plays);
  expect(read(sample(name)).warnings).toEqual([]);
});

describe.each(['long.csv', 'bgstats.json'])('%s reads the same', (name) => {
  const text = sample(name).toString();
  test.each([
    ['with a byte-order mark', `\ufeff${text}`],
    ['as UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['as UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['as Windows-1252', Buffer.from(text, 'latin1')],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with CR', text.replaceAll('\n', '\r')],
    ['with decomposed accents', text.normalize('NFD')],
  ])('%s', (_, file) => expect(read(file)).toEqual(read(text)));
});

test('Windows-1252 keeps its curly quotes and its euro sign', () => {
  const file = Buffer.from('date,game,O\x92Neil\n2026-12-18,\x80uro,1', 'latin1');
  expect(read(file).plays).toMatchObject([{ game: '€uro', players: [{ name: 'O’Neil' }] }]);
});

test.each(['BMX night', 'MZ', 'PLAYS', 'ID3', '[Game nights]', '[ ] Add up'])(
  'the title %s is not taken for a file type',
  (title) => {
    expect(read(`${title}\n${sample('long.csv')}`)).toEqual(read(sample('long.csv')));
  },
);

test('a reader gives codes and values, and readPlays words them', () => {
  const file = `date,game,Ada,Ben\n${'2026-12-18,Go,1,-\n'.repeat(7)}2026-12-18,Go,1,2`;
  const where = { unit: 'rows', numbers: [2, 3, 4, 5, 6], count: 7 };
  expect(readFile(bytes(file)).value.warnings).toEqual([{ code: 'score-as-blank', values: { text: '-', where } }]);
  expect(read(file).warnings).toEqual(['Rows 2, 3, 4, 5, 6 and 2 more: “-” is not a score, and counts as a blank.']);
});

test.each([
  ['nothing', '', /^empty/],
  ['white space', '\ufeff \n\n', /^empty/],
  ['a workbook', 'PK\x03\x04\x14\x00', /^wrong-kind.*Excel.*CSV/],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), /^wrong-kind.*picture/],
  ['a PDF', '%PDF-1.7\n1 0 obj', /^wrong-kind.*PDF/],
  ['rich text', '{\\rtf1\\ansi date,game}', /^wrong-kind.*rich text/],
  ['a web page', '<!DOCTYPE html><table>', /^wrong-kind.*web page/],
  ['binary', new Uint8Array(500).map((_, at) => at * 7), /^wrong-kind.*not a text file/],
  ['prose', 'Dear Ada,\nwho won?', /^no-header/],
  ['other JSON', '{"name":"tableside"}', /^wrong-kind.*BG Stats/],
  ['cut-off JSON', sample('bgstats.json').subarray(0, 700), /^cut-off/],
  ['JSON cut off after an inner object', '{"plays":[{}', /^broken-json.*cut off/],
  ['JSON below a line of text', `Here you are:\n${sample('bgstats.json')}`, /^broken-json/],
  ['edited JSON', '{\n"plays": [],\n}', /^broken-json.*edited/],
  ['a file past the limit', new Uint8Array(100_000_001), /^too-large.*100 MB/],
])('%s is refused by its cause', (_, file, cause) => expect(refusal(file)).toMatch(cause));

describe('fuzzing gives plays or a reason, and never throws', () => {
  const pieces = [
    '"',
    ',',
    ';',
    '\t',
    '\n',
    '\0',
    '{',
    '}',
    '[',
    ']',
    'null',
    '-',
    '1e999',
    '/',
    '.',
    'date',
    '__proto__',
    '😀',
  ];
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom('', ...pieces), fc.string()));

  function expectSound(file) {
    const result = readPlays(file);
    if (!result.ok) return expect(`${result.reason}: ${result.message}`).toMatch(/^[a-z-]+: [A-Z].{10,400}$/s);
    for (const { game, date, players } of result.value.plays) {
      expect(game).not.toBe('');
      expect(new Date(date).toISOString().slice(0, 10)).toBe(date);
      expect(players.every(({ name, score }) => name && (score === null || Number.isFinite(score)))).toBe(true);
    }
  }

  test.each(['long.csv', 'wide-excel.csv', 'ambiguous-dates.csv', 'bgstats.json'])('edits of %s', (name) => {
    const edited = (text, [at, cut, put]) =>
      text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut);
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      expectSound(bytes(edits.reduce(edited, sample(name).toString('latin1'))));
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });

  test('any value in any field of a BG Stats export', () => {
    const property = fc.property(fc.nat(90), fc.jsonValue({ maxDepth: 1 }), (field, value) => {
      let count = 0;
      expectSound(
        bytes(JSON.stringify(JSON.parse(sample('bgstats.json'), (_, old) => (count++ === field ? value : old)))),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 800 });
  });

  test('any bytes', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (file) => void expectSound(file)),
      { seed: 1, numRuns: 300 },
    );
  });
});
