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
