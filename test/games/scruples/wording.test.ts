import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { DILEMMAS } from '../../../src/games/scruples/dilemmas';
import { dilemmaWords } from '../../../src/games/scruples/ui/deck/dilemma-wording';
import { narrate } from '../../../src/games/scruples/ui/deck/wording';
import { messages } from '../../../src/locales/en-GB/scruples-dilemmas.po';

i18n.load('en-GB', messages);

const readOut = (card, text) => narrate({ type: 'read', seat: 0, card, text }, () => 'Ada');

test('the catalogue has the text and the topic of every built-in dilemma', () => {
  expect(DILEMMAS.map(({ id }) => dilemmaWords({ id }))).toEqual(DILEMMAS.map(({ text, topic }) => ({ text, topic })));
});

test('a dilemma from a pack is shown as written', () => {
  expect(dilemmaWords({ id: 'own-1', text: 'Is {this} it?' })).toEqual({ topic: 'Your own', text: 'Is {this} it?' });
});

test('a built-in dilemma in a log of format 1 is shown from the catalogue, or as stored if it is gone', () => {
  const [{ id, text }] = DILEMMAS;
  expect(readOut(id, 'An earlier wording?')).toBe(`“${text}”`);
  expect(readOut('withdrawn', 'An earlier dilemma?')).toBe('“An earlier dilemma?”');
  expect(readOut('withdrawn')).toMatch(/A blank card/);
});
