import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeCsv } from '../../../src/interchange/csv/write';
import { cleanName } from '../../../src/records/names';
import { read } from '../files';

test('a spreadsheet gets UTF-8, formulas as text and negative scores as numbers', () => {
  const players = [
    { name: '=SUM(A1)', score: -3.5, place: 1, winner: true },
    { name: 'Zoë, "Z"', score: null, winner: false },
  ];
  expect(writeCsv([{ id: 'm1', game: '@Home', date: '2026-12-18', players }])).toBe(
    '\ufeffdate,game,player,score,match,place,winner\r\n' +
      "2026-12-18,'@Home,'=SUM(A1),-3.5,m1,1,yes\r\n" +
      '2026-12-18,\'@Home,"Zoë, ""Z""",,m1,,no\r\n',
  );
});

test('whatever is exported reads back unchanged, and no cell is a formula', () => {
  const unit = fc.constantFrom(...'=+-@\'",; aZ1é😀', 'yes', 'no', 'Total', 'date');
  const name = fc.string({ unit, minLength: 1 }).map(cleanName).filter(Boolean);
  const score = fc.option(fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0));
  const player = fc.record(
    { name, score, winner: fc.boolean(), place: fc.integer({ min: 1, max: 100 }), guest: fc.constant(true) },
    { requiredKeys: ['name', 'score', 'winner'], noNullPrototype: true },
  );
  const play = fc.record(
    { game: name, players: fc.array(player, { minLength: 1 }), ignored: fc.constant(true) },
    { requiredKeys: ['game', 'players'] },
  );
  const property = fc.property(fc.array(play, { minLength: 1, maxLength: 4 }), (some) => {
    const plays = some.map((one, at) => ({ ...one, id: `m${at}`, date: '2026-03-04', decided: true }));
    const csv = writeCsv(plays);
    expect(read(csv).plays).toEqual(plays);
    for (const [, game, who] of Papa.parse(csv.trim(), { delimiter: ',' }).data)
      expect(`${game}\n${who}`).not.toMatch(/^[=+\-@]/m);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
