import { describe, expect, test } from 'vitest';
import { attempt, readAny, sample } from './files';
import { listedAs, workbook, workbookParts, zipped } from './writers';

const day = (text) => new Date(`${text}Z`);
const LOG = [
  ['Date', 'Game', 'Ada', 'Ben'],
  [day('2026-11-06T00:00'), 'Go', 1, 2],
];
const cause = async (file) => attempt(file).then(({ reason, message }) => `${reason}: ${message}`);

test('cells read as they show: dates, times, lengths, TRUE and sums', async () => {
  const rows = [
    ['Date', 'Game', 'Ada', 'Ben', 'Winner', 'Length'],
    [day('2026-11-06T19:30'), 'Go & Stop', 0.1 + 0.2, 1.234, null, day('1899-12-30T01:30')],
    [46_333, 1830, 5, 5, false, 20],
  ];
  const { lines, plays } = await readAny(workbook({ Log: rows }));
  expect(lines).toEqual(['2026-11-06 Go & Stop: Ada=0.3 Ben=1.234*', '2026-11-07 1830: Ada=5 Ben=5']);
  expect(plays).toMatchObject([{ time: '19:30:00', minutes: 90 }, { kind: 'cooperative' }]);
});

test('a warning has the row that the workbook shows', async () => {
  const { warnings } = await readAny(workbook({ Log: [['League'], [], ...LOG, [], ['2026-11-07', 'Go', 'lots', 2]] }));
  expect(warnings).toEqual([expect.stringMatching(/^Row 6: the score “lots”/)]);
});

describe('of several sheets', () => {
  const other = [LOG[0], ['2026-11-13', 'Go', 4, 3]];

  test('the only one with scores is read, with a warning', async () => {
    const { sheet, sheets, warnings } = await readAny(sample('as-people-keep-them/league.xlsx'));
    expect([sheet, sheets, warnings]).toEqual([
      'Log',
      ['Shelf', 'Log'],
      ['Only the sheet “Log” of the workbook was read.'],
    ]);
  });

  test('an exact copy is read once, and an empty one does not count', async () => {
    expect(await readAny(workbook({ Blank: [], Log: LOG, 'Copy of Log': LOG }))).toMatchObject({
      sheet: 'Log',
      plays: { length: 1 },
    });
  });

  test('two that differ are asked about', async () => {
    const file = workbook({ 2025: LOG, 'Log ': other });
    expect(await attempt(file)).toMatchObject({ reason: 'which-sheet', needs: 'sheet', sheets: ['2025', 'Log '] });
    expect((await readAny(file, { sheet: 'log' })).seats).toEqual(['Ada=4* Ben=3']);
  });
});

describe('a workbook is refused', () => {
  const file = workbook({ Log: LOG });
  const withCell = (address) =>
    workbook({ Log: `<row r="${address.replace(/\D/g, '')}"><c r="${address}"><v>1</v></c></row>` });

  test.each([
    ['cut off', file.subarray(0, file.length - 30), /^broken-workbook/],
    ['as another kind of archive', zipped({ 'content.xml': '<office/>' }), /^wrong-kind.*OpenDocument/],
    ['in the old format', Buffer.from('d0cf11e0a1b11ae1000000', 'hex'), /^wrong-kind.*old/],
    ['with nothing in it', workbook({ Log: [] }), /^empty/],
    [
      'with a damaged cell',
      workbook({ Log: '<row r="4"><c r="C4"><v>x</v></c></row>' }),
      /^broken-workbook: Row 4.*column C/,
    ],
    ['holding more than it lists', listedAs(file, 100), /^broken-workbook/],
    ['with a cell in a far corner', withCell('XFD1048576'), /^too-large.*XFD1048576/],
    ['with a row that no workbook has', withCell('A4000000000'), /^broken-workbook/],
  ])('%s', async (_, bad, expected) => expect(await cause(bad)).toMatch(expected));

  test('that unpacks past the limit', async () => {
    const parts = { ...workbookParts({ Log: LOG }), 'xl/sharedStrings.xml': ' '.repeat(100_000_001) };
    expect(await cause(zipped(parts))).toMatch(/^too-large.*unpacks.*100 MB/);
  });
});

test('colours down to the last row and across to the last column do not count', async () => {
  const parts = workbookParts({ Log: LOG });
  const path = 'xl/worksheets/sheet0.xml';
  parts[path] = parts[path].replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>');
  expect((await readAny(zipped(parts))).seats).toEqual(['Ada=1 Ben=2*']);
});
