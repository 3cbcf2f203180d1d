import { describe, expect, test } from 'vitest';
import { read, refusal, sample, told } from '../files';

const clean = sample('long.csv').toString();
const eachLine = (change) =>
  `${clean
    .trimEnd()
    .split('\n')
    .map((line, at) => change(line.split(','), at))
    .join('\n')}\n`;
const long = (columns, ...rows) => `date,game,${columns}\n${rows.map((row) => `2026-12-18,Go,${row}\n`).join('')}`;
const scores = (separator, ...cells) =>
  [
    'date,game,Ada'.replaceAll(',', separator),
    ...cells.map((cell) => ['2026-12-18', 'Go', `"${cell}"`].join(separator)),
  ].join('\n');

test.each([
  ['semicolons', clean.replaceAll(',', ';')],
  ['tabs', clean.replaceAll(',', '\t')],
  ['padding', clean.replaceAll(',', ' , ')],
  ['quotes', eachLine((cells) => cells.map((cell) => `"${cell}"`).join(','))],
  ['padded quotes', eachLine((cells) => cells.map((cell) => ` "${cell}" `).join(','))],
  ['columns reversed', eachLine((cells) => cells.reverse().join(','))],
  ['other titles', clean.replace('date,game,player,score', 'DATE (y-m-d),Game name,Name,Points:')],
  ['wrapped titles', clean.replace('date,game,player,score', '"Date\n(y-m-d)",Game,"Player\nname",Score')],
  ['a title with a stray quote', `"Our nights; the scores\nDate,18 Dec\n\n${clean}`],
  ['a title in brackets', `[Game nights]\n${clean}`],
  ['a sep line', `sep=,\n${clean}`],
  ['empty rows', clean.replace('\n2026-12-19', '\n,,,\n \n\n2026-12-19')],
  ['a blank column on each side', eachLine((cells) => `,${cells},`)],
  ['an unknown column', eachLine((cells, at) => `${cells},${at ? '"late,\nloud"' : 'Mood'}`)],
  ['a repeated header', clean.replace('\n2026-12-19', '\n\ufeffdate,game,player,score\n2026-12-19')],
  ['dates spelled two ways', clean.replace('2026-12-18', '18.12.2026')],
  ['full-width digits', clean.replace('27', '２７')],
  ['control characters', clean.replace('Ada', '\x1b[1mAda\x1b[0m\0')],
])('a file with %s reads like the clean one', (_, file) => expect(read(file)).toEqual(read(clean)));

test('a stray quote in a title does not run on into a quoted header', () => {
  expect(told('"Our nights\n"player","date","game","score"\nAda,2026-12-18,Go,1')).toEqual(['Ada 1*']);
});

test('a row of units and a footnote are left out with a warning', () => {
  const file = `${clean.replace('\n', '\n,,,(points)\n')}Kept by Ada since 2024`;
  expect(read(file)).toEqual({ ...read(clean), warnings: [expect.stringMatching(/^Rows 2 and 9: .*left out/)] });
});

test('columns are found after a title that is wrapped', () => {
  expect(told(long('player,"score\n(points)",notes,winner', 'Ada,1,,yes', 'Ben,9,,no'))).toEqual(['Ada 1*, Ben 9']);
});

test.each([',', ';'])('a file typed with a space after each %s may quote a cell that has one', (separator) => {
  const file = 'date, game, Ada, "Ben, Jr"\n2026-12-18, "Stop, Thief", 1, 9'.replaceAll(',', separator);
  expect(told(file)).toEqual([`Ada 1, Ben${separator} Jr 9*`]);
});

describe('the long layout', () => {
  test('a match ends when a name comes again, in any case or form', () => {
    expect(told(long('player,score', 'Zoë,1', 'Ben,2', 'ZOE\u0308,4', 'Ben,3'))).toEqual([
      'Zoë 1, Ben 2*',
      'ZOË 4*, Ben 3',
    ]);
  });

  test('rows with one id belong together, wherever they stand', () => {
    expect(told(long('match,player,score', 'a,Ada,1', 'b,Ben,2', 'a,Cleo,3'))).toEqual(['Ada 1, Cleo 3*', 'Ben 2*']);
  });

  test('match numbers that start again each night are separate matches', () => {
    const file = `${long('match,player,score', '1,Ada,1')}2026-12-19,Go,1,Ada,2`;
    expect(told(file)).toEqual(['Ada 1*', 'Ada 2*']);
    expect(read(file).warnings).toEqual([expect.stringMatching(/^Row 3: the match id/)]);
  });

  test('merged date and game cells are filled from above, with a warning', () => {
    const file = `${long('player,score', 'Ada,1')},,Ben,2\n,,Cleo,3`;
    expect(told(file)).toEqual(['Ada 1, Ben 2, Cleo 3*']);
    expect(read(file).warnings).toEqual(['Rows 3 and 4: the date and game are blank, and taken from the row above.']);
  });

  test('a row of totals is left out with a warning, but a game may be called Total', () => {
    expect(read(`${clean}Total,,,368`)).toEqual({
      ...read(clean),
      warnings: [expect.stringMatching(/^Row 8.*totals/)],
    });
    expect(told('date,game,player,score\n2026-12-18,Total,Ada,1')).toEqual(['Ada 1*']);
  });

  test('a note does not make a row of totals out of a score below a merged date', () => {
    const file = `${long('player,score,notes', 'Ada,1,')},,Ben,2,wins at last\n,Go,Total,3,`;
    expect(told(file)).toEqual(['Ada 1, Ben 2*']);
  });
});

describe('the wide layout', () => {
  test('a blank did not play, and 0 did', () => {
    expect(told(long('Ada,Ben,Cleo', '0,,-2', ',5,5'))).toEqual(['Ada 0*, Cleo -2', 'Ben 5*, Cleo 5*']);
  });

  test('columns that are nobody are left out, each with a warning', () => {
    const file = long('Ada,Host,Total,Ben', '1,Cleo,3,2');
    expect(told(file)).toEqual(['Ada 1, Ben 2*']);
    expect(read(file).warnings).toEqual([expect.stringContaining('“Total”'), expect.stringContaining('“Host”')]);
  });

  test('a column may give each match a name', () => {
    expect(told(long('Name,Ada,Ben', 'The final,1,2'))).toEqual(['Ada 1, Ben 2*']);
  });

  test('a player may be called anything that is not the title of a column', () => {
    expect(told(long('=SUM(A1),@game,Day,Ada (B)', '1,2,3,4'))).toEqual(['=SUM(A1) 1, @game 2, Day 3, Ada (B) 4*']);
  });

  test('a dash for an absent player and a row without scores are reported', () => {
    const { plays, warnings } = read(long('Ada,Ben', '1,2', '3,-', ','));
    expect(plays.map(({ players }) => players.length)).toEqual([2, 1]);
    expect(warnings).toEqual([expect.stringMatching(/^Row 3: “-”/), expect.stringMatching(/^Row 4: nobody/)]);
  });
});

describe('who wins', () => {
  test.each(['Scream!', 'scream', 'SCREAM !', ' scrummy ', 'Scruples', 'A Question of Scruples'])(
    'lowest in %s',
    (game) => {
      expect(told(`date,game,Ada,Ben,Cleo\n2026-12-18,${game},3,9,3`)).toEqual(['Ada 3*, Ben 9, Cleo 3*']);
    },
  );

  test('highest in any other game, and nobody without a score', () => {
    expect(told('date,game,Ada,Ben\n2026-12-18,Ice Cream,3,9')).toEqual(['Ada 3, Ben 9*']);
    expect(told(long('player,score', 'Ada,', 'Ben,-4', 'Ada,', 'Ben,'))).toEqual([
      'Ada null, Ben -4*',
      'Ada null, Ben null',
    ]);
  });

  test.each([
    ['yes', 'no'],
    ['TRUE', 'FALSE'],
    ['1', '0'],
    ['x', ''],
    ['✓', ''],
    ['WAHR', 'FALSCH'],
    ['ada', 'ada'],
  ])('a winner column of %s and %s outranks places and scores', (won, lost) =>
    expect(told(long('player,score,place,winner', `Ada,1,2,${won}`, `Ben,9,1,${lost}`))).toEqual(['Ada 1*, Ben 9']),
  );

  test("the winner may be named in one row only, as a merged cell is, and that may be a loser's", () => {
    expect(told(long('player,score,winner', 'Ada,9,Ben', 'Ben,1,', 'Cleo,5,'))).toEqual(['Ada 9, Ben 1*, Cleo 5']);
  });

  test('those who tied share the win if the rest lost, and not if someone won', () => {
    const marked = (mark) => told(long('player,score,winner', 'Ada,1,tie', 'Ben,1,tie', `Cleo,9,${mark}`));
    expect([marked('loss'), marked('win')]).toEqual([['Ada 1*, Ben 1*, Cleo 9'], ['Ada 1, Ben 1, Cleo 9*']]);
  });

  test('a match may have no winner', () => {
    expect(told(long('player,score,winner', 'Ada,1,no', 'Ben,9,no'))).toEqual(['Ada 1, Ben 9']);
  });

  test('places outrank scores, unless they are where people played', () => {
    expect(told(long('player,score,place', 'Ada,1,1st', 'Ben,9,2nd'))).toEqual(['Ada 1*, Ben 9']);
    expect(told(long('player,score,place', 'Ada,1,Pub', 'Ben,9,Pub'))).toEqual(['Ada 1, Ben 9*']);
  });

  test('a wide table may name its winners', () => {
    expect(told(long('Ada,Ben,Cleo,Winner', '1,2,3,Ada & Ben', '1,2,3,Tie'))).toEqual([
      'Ada 1*, Ben 2*, Cleo 3',
      'Ada 1, Ben 2, Cleo 3*',
    ]);
  });
});

describe('numbers', () => {
  test.each([
    [';', ['-13,5', '−4', '+2', '(7)', '-0'], [-13.5, -4, 2, -7, 0]],
    [',', ['13,5', '0,125'], [13.5, 0.125]],
    [',', ['1.234', '2.7E+01', '12.0', '.5'], [1.234, 27, 12, 0.5]],
    [',', ['1,234', '2.5', '1,234,567'], [1234, 2.5, 1234567]],
    [';', ['1.234', '1.234,5', '1\u00a0234'], [1234, 1234.5, 1234]],
    [';', ['1,234'], [1.234]],
  ])('separated by %s, %j', (separator, cells, numbers) => {
    expect(read(scores(separator, ...cells)).plays.map(({ players }) => players[0].score)).toEqual(numbers);
  });

  test.each([
    [',', '1,234'],
    [';', '1.234'],
  ])('separated by %s, %s alone is ambiguous', (separator, cell) => {
    expect(refusal(scores(separator, cell))).toMatch(/^ambiguous-number: Row 2/);
  });

  test.each(['ten', 'NaN', 'Infinity', '1e999', '#DIV/0!', 'about 27', '0x10', '1.2.3'])('%s is refused', (cell) => {
    expect(refusal(scores(',', '1', cell))).toMatch(/^bad-score: Row 3/);
  });
});

test.each([
  ['date,player,score\n2026-12-18,Ada,1', /^missing-column: Row 1.*“game”/],
  ['Title\ngame,Ada\nGo,1', /^missing-column: Row 2.*“date”/],
  [long('player', 'Ada'), /^missing-column.*“score”/],
  [long('player,Sheep', 'Ada,1', 'Ben,2'), /^missing-column.*“score”/],
  [long('name,result', 'Ada,1', 'Ben,2'), /^missing-column.*“score”/],
  [long('player,sheep,barns', 'Ada,1,2'), /^missing-column.*“score”/],
  [long('score', '1'), /^missing-column.*“player”/],
  [long('player,score'), /^no-matches/],
  [long('player,score,Score', 'Ada,1,2'), /^repeated-column/],
  [long('Ada,ADA', '1,2'), /^repeated-column/],
  [long('Ada,,Ben', '1,2,3'), /^unnamed-column.*column 4/],
  [long('player,score', 'Ada,1', ',2'), /^missing-player: Row 3/],
  [long('player,score', 'Ada,13,5'), /^extra-cells: Row 2/],
  [long('player,score', 'Ada,1', 'Be'), /^short-row: Row 3/],
  [`Title\n\n${long('player,score', '"A\nda",1', '"Ben,2', 'Cleo,3')}`, /^broken-quotes: Row 5/],
  [long('player,score', '"Ace" Ada,1', 'Ben,2'), /^broken-quotes: Row 2.*middle of a cell/],
  [long('player,score', 'Ada,1', ' "Ben, Jr",2'), /^broken-quotes: Row 3.*space before/],
  [long('player,score,winner', 'Ada,1,maybe'), /^bad-winner: Row 2/],
  [long('player,score,place', 'Ada,1,1', 'Ben,1,last'), /^bad-place: Row 3/],
  [`${long('Ada,Ben', '1,2')}date,game,Ben,Ada\n`, /^second-table: Row 3/],
  ['date,game,Ada\n,Go,1', /^missing-date: Row 2/],
  ['date,game,Ada\n2026-12-18,,1', /^missing-game: Row 2/],
])('%j is refused with its cause and row', (file, cause) => expect(refusal(file)).toMatch(cause));

describe('limits', () => {
  const table = (count) => long('player,score', ...Array.from({ length: count }, (_, seat) => `P${seat},1`));

  test('a table can have 1,000 columns and no more', () => {
    const wide = (count) => long(Array.from({ length: count - 2 }, (_, seat) => `P${seat}`).join(), '1');
    expect(told(wide(1000))).toEqual(['P0 1*']);
    expect(refusal(wide(1001))).toMatch(/^too-many-columns.*1,000/);
  });

  test('a match can have 100 players and no more', () => {
    expect(read(table(100)).plays[0].players).toHaveLength(100);
    expect(refusal(table(101))).toMatch(/^too-many-players: Row 102.*100/);
  });

  test.each([
    ['Ada', '1'],
    ['player,score', 'Ada,1'],
  ])('100,001 matches under %s are too many', { timeout: 60_000 }, (columns, row) => {
    expect(refusal(`date,game,${columns}\n${`2026-12-18,Go,${row}\n`.repeat(100_001)}`)).toMatch(
      /^too-many-matches.*100,000/,
    );
  });
});
