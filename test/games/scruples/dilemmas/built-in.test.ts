import { expect, test } from 'vitest';
import { DILEMMAS } from '../../../../src/games/scruples/dilemmas';
import { BOLD_DILEMMAS } from '../../../../src/games/scruples/dilemmas/english';

const ALL = [...DILEMMAS, ...BOLD_DILEMMAS];
const words = (text) => text.toLowerCase().match(/[\p{L}’]+/gu);
const question = (text) => text.split(/(?<=[.?!]”?) /).at(-1);
const failing = (holds) => ALL.filter(({ text }) => !holds(text)).map(({ id }) => id);
const commonest = (keys) => Math.max(...keys.map((key) => keys.filter((other) => other === key).length));

test('there are 252, each with an id of its own', () => {
  expect(DILEMMAS).toHaveLength(252);
  expect(new Set(DILEMMAS.map(({ id }) => id)).size).toBe(252);
});

test('the bold pack has 60 more, none of them for a family table', () => {
  expect(new Set(ALL.map(({ id }) => id)).size).toBe(312);
  expect(BOLD_DILEMMAS.filter(({ family }) => family)).toEqual([]);
});

test('none leans on a word that only one country knows', () => {
  const local =
    /\b(the skip|airing cupboard|flatmate|washing-up|council|budgie|busker|lie-in|pram|sacked|fancy dress|term time)\b/i;
  expect(failing((text) => !local.test(text))).toEqual([]);
});

test('at least 14 topics, and none crowds out the others', () => {
  const topics = DILEMMAS.map(({ topic }) => topic);
  expect(new Set(topics).size).toBeGreaterThanOrEqual(14);
  expect(commonest(topics)).toBeLessThanOrEqual(20);
});

test('at least 170 suit a family table, and those keep off drink, sex and affairs', () => {
  const family = DILEMMAS.filter((dilemma) => dilemma.family);
  expect(family.length).toBeGreaterThanOrEqual(170);
  expect(
    family.filter(({ text }) => /\b(drunk|drinking|wine|gin|sex|affair|lover|drugs|casino)\b/i.test(text)),
  ).toEqual([]);
});

test('each fits on a card and speaks to the player', () => {
  expect(failing((text) => text.length >= 60 && text.length <= 220)).toEqual([]);
  expect(failing((text) => /\byour?\b/i.test(text))).toEqual([]);
  expect(failing((text) => !/['"]|\s\s/.test(text))).toEqual([]);
});

test('each ends in a question that takes a yes or a no', () => {
  const yesOrNo = /(^|, )(do|does|did|is|are|was|will|would|can|could|have) [^?]*\?$/i;
  expect(failing((text) => yesOrNo.test(question(text)))).toEqual([]);
  expect(failing((text) => !/\bor\b/.test(question(text)))).toEqual([]);
});

test('no opening and no closing question becomes a formula', () => {
  expect(commonest(ALL.map(({ text }) => words(text).slice(0, 3).join(' ')))).toBeLessThanOrEqual(6);
  expect(commonest(ALL.map(({ text }) => question(text)))).toBeLessThanOrEqual(3);
});

test('no two share a quarter of their less common words', () => {
  const all = ALL.map(({ text }) => new Set(words(text)));
  const isRare = (word) => all.filter((set) => set.has(word)).length <= 25;
  const rare = all.map((set) => [...set].filter(isRare));
  const alike = rare.flatMap((one, at) =>
    rare.slice(0, at).flatMap((other, before) => {
      const shared = one.filter((word) => other.includes(word)).length;
      return shared / (one.length + other.length - shared) >= 0.25 ? [[ALL[before].id, ALL[at].id]] : [];
    }),
  );
  expect(alike).toEqual([]);
});
