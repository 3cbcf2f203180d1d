import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DILEMMAS, readPack } from '../../../../src/games/scruples/dilemmas';
import { writePack } from '../../../../src/games/scruples/dilemmas/pack';

const read = (text) => readPack(Buffer.from(text));
const numbered = (length) => Array.from({ length }, (_, at) => `${at + 1}. Would you do thing ${at}?`).join('\n');

describe('a pack as people save it', () => {
  const dilemmas = ['The café’s bill is €5 short. Do you say?', 'Would you?'];
  const text = dilemmas.join('\r\n');
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['Windows-1252', Buffer.from(text.replace('’', '\x92').replace('€', '\x80'), 'latin1')],
    ['old Mac line ends', Buffer.from(dilemmas.join('\r'))],
    ['loose accents', Buffer.from(text.normalize('NFD'))],
    ['padding, rules and blank lines', Buffer.from(`\n \t${dilemmas.join(' \u200B\n\n---\n-\n3.\n')}\n\x1a`)],
  ])('%s', (_, bytes) => {
    expect(readPack(bytes)).toEqual({ ok: true, value: dilemmas });
  });

  test.each(['1. ', '2) ', '(3) ', '4.', '12.\t', '- ', '-', '– ', '• ', '•', '* ', '\uF0B7\t'])(
    'the mark %j',
    (mark) => {
      expect(read(`${mark}Would you?`).value).toEqual(['Would you?']);
    },
  );

  test.each([
    '3 friends ask you. Do you?',
    '1.5 million is offered. Do you?',
    '-5 degrees outside. Do you?',
    '1999. You are at a party. Do you?',
    '10-year-olds beg you. Do you?',
    '"Never," she says. Do you ask "why"',
    '[Work] Do you?',
    '<b>Would</b> you?',
  ])('%s keeps its beginning', (dilemma) => {
    expect(read(dilemma).value).toEqual([dilemma]);
    expect(read(`7. ${dilemma}`).value).toEqual([dilemma]);
  });

  test('a column saved from a spreadsheet loses the quotes that it gained', () => {
    expect(read('"She says ""go"", twice. Do you?"\nWould you?').value).toEqual([
      'She says "go", twice. Do you?',
      'Would you?',
    ]);
  });

  test('of repeats, whatever their case, spacing or mark, the first stays', () => {
    expect(read('1. Would you?\n2. Could you?\n- would  YOU?').value).toEqual(['Would you?', 'Could you?']);
  });
});

describe('limits', () => {
  test('5,000 dilemmas', () => {
    expect(read(numbered(5000)).value.at(-1)).toBe('Would you do thing 4999?');
    expect(read(numbered(5001))).toMatchObject({ reason: 'too-many', message: expect.stringMatching(/5,000.*5,001/) });
  });

  test('500 characters, not counting the mark, with an emoji as one', () => {
    expect(read(`1. ${'🎲'.repeat(500)}`).ok).toBe(true);
    expect(read(`Fine?\n\n${'a'.repeat(501)}`)).toMatchObject({
      reason: 'too-long',
      message: expect.stringMatching(/^Line 3 .*500 characters/),
    });
    expect(read(`"${'a,'.repeat(1e6)}`).reason).toBe('too-long');
  });

  test('50,000 lines, repeats included', () => {
    expect(read('Would you?\n\n'.repeat(50_000)).value).toEqual(['Would you?']);
    expect(read('Would you?\n'.repeat(50_001)).message).toContain('50,000 lines');
  });

  test('100 MB', () => {
    expect(readPack(new Uint8Array(100 * 2 ** 20 + 1)).message).toContain('100 MB');
  });
});

test.each([
  ['nothing', '', /no dilemmas/],
  ['only marks', '-\n•\n1.\n', /no dilemmas/],
  ['a PDF', '%PDF-1.7\n1 0 obj', /PDF/],
  ['rich text', '{\\rtf1\\ansi Would you?}', /rich-text/],
  ['a Word file', 'PK\x03\x04\x14\x00', /word-processor/],
  ['a picture', Buffer.from('89504e470d0a1a0a0000', 'hex'), /picture/],
  ['a web page', '<!DOCTYPE html>\n<p>Would you?', /web page/],
  ['a JSON list', '[\n  "Would you?",\n  "Could you?"\n]', /JSON/],
  ['a BG Stats export', readFileSync('test/cases/imports/bgstats.json'), /JSON/],
  ['scores', readFileSync('test/cases/imports/long.csv'), /scores: line 1/],
  ['scores with a question for a heading', 'date,game,player,won?\n2026-12-18,Go,Ada,yes', /scores: line 1/],
  ['scores from Excel', readFileSync('test/cases/imports/wide-excel.csv'), /scores/],
  ['binary after text', 'Would you eat the last slice of the cake?\n\x00\x01', /^Line 2 is not readable/],
  ['UTF-16 with no mark', Buffer.from('Would you?', 'utf16le'), /^Line 1 .*UTF-8/],
])('%s is refused', (_, content, message) => {
  expect(read(content)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
});

test.each([
  'You must cancel one: dinner, date, game, or gym. Do you cancel the date?',
  'Rank these: dinner, date, game, gym.',
  'Date, game',
  '{"date": 1} is all that the note says. Do you go?',
  '<html> is the name of your cat. Do you rename it?',
  '%PDF-1.7 is your password. Do you change it?',
])('an exported pack that starts with “%s” is imported again', (dilemma) => {
  expect(read(writePack([dilemma, 'Would you?'])).value).toEqual([dilemma, 'Would you?']);
});

test('a typed question that mentions a date and a game is no spreadsheet', () => {
  const dilemma = 'You must cancel one: dinner, date, game, or gym. Do you cancel the date?';
  expect(read(dilemma).value).toEqual([dilemma]);
  expect(read(`${dilemma} Be honest.`).ok).toBe(true);
  expect(read(dilemma.replaceAll(' ', '\u00A0')).value).toEqual([dilemma]);
});

test('a refusal holds its released reason and its English, and nothing else', () => {
  expect(read('%PDF-1.7')).toEqual({
    ok: false,
    reason: 'wrong-file',
    message: 'This is a PDF. Save it as plain text (.txt), with one dilemma a line.',
  });
  expect([read(''), read('\0\0'), read('{}'), read('date,game\n')].map(({ reason }) => reason)).toEqual([
    'empty',
    'not-text',
    'wrong-file',
    'wrong-file',
  ]);
});

test('the whole deck can be written and read back', () => {
  const texts = DILEMMAS.map(({ text }) => text);
  expect(read(writePack(texts)).value).toEqual(texts);
});

test('any file gives a clear refusal, or dilemmas that are written and read back unchanged', () => {
  const scraps = fc.constantFrom(
    ...'\n \r \t - • 1. 1999. 2) " "" , { [ ] é Would you? ,date, game \u200B \uFEFF 🎲'.split(' '),
    ' ',
  );
  const files = fc.oneof(
    fc.uint8Array({ maxLength: 60 }),
    fc.string({ unit: 'binary' }).map((text) => Buffer.from(text)),
    fc.array(scraps, { maxLength: 30 }).map((parts) => Buffer.from(parts.join(''))),
  );
  fc.assert(
    fc.property(files, (bytes) => {
      const pack = readPack(bytes);
      if (pack.ok) expect(read(writePack(pack.value))).toEqual(pack);
      else expect(pack.message).toMatch(/^[A-Z].*\.$/);
    }),
    { seed: 4, numRuns: 4000 },
  );
});
