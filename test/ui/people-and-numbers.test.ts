import { expect, test } from 'vitest';
import { peopleFrom } from '../../src/ui/person';
import { typedNumber, typeKey } from '../../src/ui/typed-number';
import { ordinal } from '../../src/ui/words';

test('initials tell people apart, and never cut an emoji in half', () => {
  const names = ['Ada', 'Amir', 'ben', 'Ann Lee', '👩‍👩‍👧 Family'];
  const group = [...names.map((name) => ({ name })), { name: 'Player 12', initials: '12' }];
  expect(peopleFrom(group).map(({ initials }) => initials)).toEqual(['Ad', 'Am', 'B', 'AL', '👩‍👩‍👧', '12']);
});

test('players keep their colours, and guests and clashes take free ones', () => {
  const group = [{ name: 'Player 1' }, { name: 'Ada', colour: 0 }, { name: 'Ben', colour: 0 }];
  expect(peopleFrom(group).map(({ colour }) => colour)).toEqual([1, 0, 2]);
});

test.each([
  ['', null],
  ['±', null],
  ['0', 0],
  ['±0', 0],
  ['007', 7],
  ['.5', 0.5],
  ['1.2.5±', -1.25],
  ['±4±2', 42],
])('the keys "%s" make %s', (keys, number) => {
  expect(typedNumber([...keys].reduce(typeKey, ''))).toBe(number);
});

test('places read as people say them', () => {
  expect([1, 2, 3, 4, 11, 12].map(ordinal)).toEqual(['1st', '2nd', '3rd', '4th', '11th', '12th']);
});

test.each([
  [
    ['Alexandra Johnson', 'Alexandra Jones', 'Ben'],
    ['Alexandra ', 'Alexandra ', undefined],
  ],
  [
    ['Christopher', 'Christophe', 'Christina'],
    ['Christophe', 'Christoph', 'Christ'],
  ],
  [
    ['Maximilian', 'Margaret'],
    [undefined, undefined],
  ],
  [
    ['Anna', 'Annabelle'],
    [undefined, 'Anna'],
  ],
])('of %j, the start that gives way when a name is cut is %j', (names, starts) => {
  expect(peopleFrom(names.map((name) => ({ name }))).map(({ sharedStart }) => sharedStart)).toEqual(starts);
});
