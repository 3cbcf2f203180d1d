import { describe, expect, test } from 'vitest';
import { edited, mergeFields } from '../../src/records/fields';
import { historyOf } from '../../src/records/history';
import { identify } from '../../src/records/people';
import { editPlayer } from '../../src/records/player-edits';
import { rank, wonAgainstScores } from '../../src/records/ranking';
import { createStamper } from '../../src/records/stamp';
import { resultOf } from '../storage/rows';

const stamperAt = (maker, year) => createStamper(maker, () => Date.UTC(year, 0));

describe('ranking', () => {
  const seats = (...scores) => scores.map((score) => ({ score }));
  const told = (result, winners = 'by-score') =>
    rank({ lowestWins: false, ...result }, winners)
      .map(({ place, winner }) => `${place}${winner ? '*' : ''}`)
      .join(' ');

  test.each([
    ['a blank is last, and leaves the others’ order', { seats: seats(100, 80, 5, null) }, '1* 2 3 4'],
    ['also where lowest wins', { seats: seats(100, 0, -5, null), lowestWins: true }, '3 2 1* 4'],
    ['a tie shares a place', { seats: seats(88, 88, 50) }, '1* 1* 3'],
    ['nobody wins with no score', { seats: seats(null, null) }, 'null null'],
    [
      'a referee’s places beat the scores',
      {
        seats: [
          { score: 9, place: 2 },
          { score: 1, place: 1 },
        ],
      },
      '2 1*',
    ],
    [
      'teams are placed as teams',
      {
        kind: 'teams',
        seats: [
          [0, 5],
          [1, 9],
          [0, 5],
          [1, null],
          [2, 1],
        ].map(([team, score]) => ({ team, score })),
      },
      '2 1* 2 1* 3',
    ],
    ['no score beats a game', { kind: 'solo', seats: seats(9) }, 'null'],
  ])('%s', (_, result, expected) => expect(told(result)).toBe(expected));

  test.each([
    [undefined, '3 1* 2'],
    ['cooperative', 'null* null* null*'],
    ['none', 'null null null'],
  ])('a picked winner, in a result of kind %s', (kind, expected) => {
    expect(told({ kind, seats: [{ score: 5 }, { score: 1, winner: true }, { score: 7 }] }, 'picked')).toBe(expected);
  });

  test('breaking a tie is not winning against the scores', () => {
    const against = (score) => wonAgainstScores({ lowestWins: false, seats: [{ score: 30, winner: true }, { score }] });
    expect([30, 80, null].map(against)).toEqual([false, true, false]);
  });
});

describe('stamps', () => {
  const night = { id: '2026-12-18', name: '', note: '' };

  test('they sort as text in the order that they were made, while the time stands still or goes back', () => {
    let time = 1000;
    const stamper = createStamper('a', () => time);
    const stamps = [1000, 1000, 5, -1, 2 ** 44].map((now) => {
      time = now;
      return stamper.next();
    });
    expect([...new Set(stamps)].sort()).toEqual(stamps);
  });

  test('a clock that is a year ahead cannot outrank an edit made after hearing from it', () => {
    const ahead = edited(night, { ...night, name: 'Ahead' }, stamperAt('a', 2027));
    const after = edited(ahead, { ...ahead, name: 'After' }, stamperAt('b', 2026));
    expect(mergeFields(ahead, after).name).toBe('After');
  });

  test('edits of different fields both stand, and notes written at once are both kept until someone rewrites them', () => {
    const [a, b] = [stamperAt('a', 2026), stamperAt('b', 2026)];
    const both = mergeFields(
      edited(night, { ...night, name: 'Party', note: 'Cake' }, a),
      edited(night, { ...night, note: 'Rain' }, b),
    );
    expect(both).toMatchObject({ name: 'Party', note: 'Cake\nRain' });
    expect(mergeFields(both, edited(both, { ...both, note: '' }, a)).note).toBe('');
  });

  test('a note that was written on a blank does not replace one of format 1 that it never saw', () => {
    const ours = edited(night, { ...night, note: 'Cake' }, stamperAt('a', 2026));
    expect(
      mergeFields(ours, { ...night, note: 'Rain' })
        .note.split('\n')
        .sort(),
    ).toEqual(['Cake', 'Rain']);
  });
});

describe('who is who', () => {
  const row = (id, name, more) => ({ id, name, colour: 0, archived: false, ...more });
  const people = (rows) => rows.map(({ id }) => identify(rows)(id)).join('');

  test.each([
    ['a chain', [row('a', 'A', { mergedInto: 'b' }), row('b', 'B', { mergedInto: 'c' }), row('c', 'C')], 'ccc'],
    [
      'a circle, and a tail on it',
      [row('a', 'A', { mergedInto: 'c' }), row('b', 'B', { mergedInto: 'c' }), row('c', 'C', { mergedInto: 'b' })],
      'bbb',
    ],
    ['an alias of someone who has not arrived', [row('a', 'A', { mergedInto: 'z' })], 'a'],
    [
      'one name on two phones, and a namesake',
      [row('a', 'Zoë'), row('b', ' ZOE\u0308'), row('c', 'Zoë', { namesake: true })],
      'aac',
    ],
    ['another phone’s Rob', [row('a', 'Rob'), row('b', 'Rob', { mergedInto: 'c' }), row('c', 'Robert')], 'ccc'],
  ])('%s', (_, rows, expected) => {
    expect([people(rows), people(rows.toReversed())]).toEqual([expected, [...expected].reverse().join('')]);
  });

  test('a rename takes along the rows that were one by name, and a name that is taken makes a namesake', () => {
    const rows = [row('a', 'Ada'), row('b', 'Ada'), row('c', 'Cleo')];
    const renamed = editPlayer(rows, row('a', 'Cleo'), stamperAt('a', 2026));
    expect(people([...renamed, rows[2]])).toBe('aac');
  });
});

describe('twins', () => {
  const entered = (id, sources, edits, more) => ({ id, result: resultOf(id, ['a', 'b'], { sources, ...more }), edits });
  const counted = (...matches) =>
    historyOf(matches, (id) => id).map(({ id, twins = [] }) => [id, ...twins.map((twin) => twin.id)].join('='));

  test('they are paired one to one, and equal results of one source are repeats', () => {
    const matches = [
      entered('x1', ['x']),
      entered('x2', ['x']),
      entered('x3', ['x']),
      entered('y1', ['y']),
      entered('y2', ['y']),
      entered('z', ['z']),
    ];
    expect([counted(...matches), counted(...matches.toReversed())]).toEqual(Array(2).fill(['x1=y1=z', 'x2=y2', 'x3']));
  });

  test('the one with a log counts, and one that was told apart counts too', () => {
    expect(counted(entered('x', ['x']), entered('y', ['y'], undefined, { logLength: 9 }))).toEqual(['y=x']);
    expect(counted(entered('x', ['x']), entered('y', ['y'], { twinOf: null }))).toEqual(['x', 'y']);
  });

  test('without scores, different winners make different matches', () => {
    const wonBy = (seat) => ({
      seats: ['a', 'b'].map((player, at) => ({ player, score: null, place: null, winner: at === seat })),
    });
    expect(counted(entered('x', ['x'], undefined, wonBy(0)), entered('y', ['y'], undefined, wonBy(1)))).toEqual([
      'x',
      'y',
    ]);
  });

  test('two that each name the other count once', () => {
    expect(counted(entered('x', ['x'], { twinOf: 'y' }), entered('y', ['y'], { twinOf: 'x' }))).toHaveLength(1);
  });
});
