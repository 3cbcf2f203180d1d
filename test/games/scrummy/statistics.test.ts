import { expect, test } from 'vitest';
import { addUpMatches } from '../../../src/games/scrummy/ui/statistics/totals';
import { ADA, BEN, CLEO, scrummy } from './table';

const played = (id, night, players, table) => ({
  id,
  night,
  players,
  facts: table.tap({ type: 'ended-early' }).outcome.facts,
});

// In the first match Ada deals Ben 15 + 7 and Ben deals Cleo 34; Cleo is the Big Loser.
const first = scrummy({ seats: 3 })
  .roll(7)
  .meld(ADA, BEN, 7, [4, 5, 6])
  .layOff(ADA, 0, [7])
  .next()
  .roll(12)
  .meld(BEN, CLEO, 12, [12, 3, 19], 'My birthday')
  .rule(true);

// In the second Ben sits first and deals Ada 27; Ada deals the guest 6 and Ben 21; the guest deals Ada 57.
const second = scrummy({ seats: 3 })
  .roll(7)
  .meld(0, 1, 7, [8, 9, 10])
  .next()
  .roll(1)
  .meld(1, 2, 1, [1, 2, 3])
  .meld(1, 0, 7, [7, 7, 7])
  .meld(1, 0, 1, [1, 9, 20], 'my  birthday')
  .rule(false)
  .next()
  .roll(20)
  .meld(2, 1, 20, [18, 19, 20]);

const all = addUpMatches([
  played('second', '2026-12-11', ['ben', 'ada', null], second),
  played('first', '2026-12-04', ['ada', 'ben', 'cleo'], first),
  { id: 'imported', night: '2026-12-01', players: ['ada', 'dev'], facts: null },
]);

test('points dealt and taken follow the players, whatever their seats', () => {
  const rows = all.players.map((each) => [
    each.id,
    each.matches,
    each.dealt,
    each.taken,
    each.bigLosses,
    Object.fromEntries(each.dealtTo),
  ]);
  expect(rows).toEqual([
    ['ada', 2, 49, 84, 1, { ben: 43, cleo: 0 }],
    ['ben', 2, 61, 43, 0, { ada: 27, cleo: 34 }],
    ['cleo', 1, 0, 34, 1, { ada: 0, ben: 0 }],
  ]);
});

test('a guest’s meld is nobody’s favourite and no record', () => {
  expect(Object.fromEntries(all.patterns)).toEqual({ run: 3, set: 1, invented: 1 });
  expect(Object.fromEntries(all.players[0].patterns)).toEqual({ run: 2, set: 1 });
  expect(all.biggest).toMatchObject({ by: 'ben', on: 'cleo', cards: [12, 3, 19], match: 'first' });
});

test('an invented name is one however it is typed, and belongs to whoever tried it first', () => {
  expect(all.inventions).toEqual([
    { name: 'My birthday', inventor: 'ben', cards: [12, 3, 19], accepted: 1, rejected: 1 },
  ]);
});

test('rolls are counted by number, on as many sides as the deck allows', () => {
  expect(all.rolls).toEqual([1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1]);
  expect(addUpMatches([played('small', '2026-12-04', [], scrummy({ deck: '90-cards' }).roll(14))]).rolls).toHaveLength(
    14,
  );
});

test('a match with die and scores only counts for Big Losers and rolls, and not for points given and taken', () => {
  const lighter = scrummy({ seats: 3 })
    .meld(ADA, BEN, 7, [4, 5, 6])
    .tap({ type: 'way-changed', lighter: true })
    .tap({ type: 'die-rolled', roll: 1 })
    .add(BEN, 99);
  const totals = addUpMatches(
    [first, lighter].map((table, at) => played(`${at}`, '2026-12-04', ['ada', 'ben', 'cleo'], table)),
  );
  expect([totals.scoresOnly, totals.rolls[0]]).toEqual([1, 1]);
  expect(totals.players[BEN]).toMatchObject({ matches: 2, followedMatches: 1, taken: 22, bigLosses: 1 });
});
