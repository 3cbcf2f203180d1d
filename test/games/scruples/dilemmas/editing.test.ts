import { expect, test } from 'vitest';
import { addDilemmas, rewordDilemma } from '../../../../src/games/scruples/dilemmas/editing';
import { packRefusalText } from '../../../../src/games/scruples/ui/packs/wording';

const PACK = ['One?', 'Two?', 'Three?'];

test('a pasted list adds only what is new', () => {
  expect(addDilemmas(PACK, '1. two?\n2. Four?').value).toEqual([...PACK, 'Four?']);
  expect(addDilemmas(PACK, 'TWO?').reason).toBe('repeat');
  expect(addDilemmas(PACK, ' \n').reason).toBe('empty');
});

test('a full pack takes no more, but can still be reworded', () => {
  const full = Array.from({ length: 5000 }, (_, at) => `Number ${at}?`);
  expect(packRefusalText(addDilemmas(full, 'More?'))).toContain('5,000');
  expect(rewordDilemma(full, 'Number 0?', 'First?').value[0]).toBe('First?');
});

test('a reworded dilemma keeps its place and stays one dilemma', () => {
  expect(rewordDilemma(PACK, 'Two?', '2. Well.\nTwo?').value).toEqual(['One?', '2. Well. Two?', 'Three?']);
  expect(rewordDilemma(PACK, 'Two?', 'TWO?').value).toEqual(['One?', 'TWO?', 'Three?']);
  expect(rewordDilemma(PACK, 'Two?', 'one?').reason).toBe('repeat');
  expect(rewordDilemma(PACK, 'Two?', '').reason).toBe('empty');
});

test('a rewording is kept even if another tab deleted the original', () => {
  expect(rewordDilemma(PACK, 'Gone?', 'Back?').value).toEqual([...PACK, 'Back?']);
});

test.each([
  ['Your host is asleep.\nDo you eat it?', ['Your host is asleep. Do you eat it?']],
  [
    '“Is it him?”\nshe asks. \nDo you say yes?\nWould you? \nCould you?',
    ['“Is it him?” she asks. Do you say yes?', 'Would you?', 'Could you?'],
  ],
  ['Sing a song.\n\nTell a secret.', ['Sing a song.', 'Tell a secret.']],
  ['1. Sing a song.\n2. Tell a secret.\n- Dance.', ['Sing a song.', 'Tell a secret.', 'Dance.']],
  ['"Well, would you?"\n"Well, could you?"', ['Well, would you?', 'Well, could you?']],
])('Enter inside a dilemma does not split it: %j', (typed, dilemmas) => {
  expect(addDilemmas([], typed).value).toEqual(dilemmas);
});
