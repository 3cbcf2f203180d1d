import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import { sourceModules } from './modules';

const config = getConfig();
const catalogues = await getCatalogs(config);
const textsOf = (messages) =>
  Object.entries(messages)
    .map(([id, { message }]) => `${id} ${message ?? ''}`)
    .sort();

test.each(catalogues.map((catalogue) => [catalogue.name, catalogue]))(
  'the catalogue %s has just the messages of its code, with named values; if not, run "npm run messages"',
  async (_, catalogue) => {
    const [inCode, stored] = [await catalogue.collect(), await catalogue.read(config.sourceLocale)];
    const english = Object.entries(stored).map(([id, { translation }]) => `${id} ${translation}`);
    expect(english.sort()).toEqual(textsOf(inCode));
    expect(english.filter((text) => /\{\d+[,}]/.test(text))).toEqual([]);
  },
);

test('every file with messages belongs to a catalogue', () => {
  const covered = new Set(
    catalogues.flatMap(({ sourcePaths }) => sourcePaths.map((path) => path.slice(path.lastIndexOf('src/')))),
  );
  const worded = sourceModules().filter(({ packages }) => packages.includes('@lingui/core/macro'));
  expect(worded.length).toBeGreaterThan(100);
  expect(worded.map(({ path }) => path).filter((path) => !covered.has(path))).toEqual([]);
});

/** Forms that a language may have or lack, whatever the English has. */
const OWN_FORMS = { plural: ['zero', 'two', 'few', 'many'], selectordinal: ['zero', 'one', 'two', 'few', 'many'] };

/** A message's values with their kinds, the forms of each plural and choice, and its tags. */
function shapeOf(message) {
  const parts = new Set(message.match(/<\/?\w+\/?>/g));
  const visit = (tokens) => {
    for (const token of Array.isArray(tokens) ? tokens : []) {
      if (typeof token === 'string') continue;
      const [name, type, { offset: _, ...forms } = {}] = token;
      parts.add(name);
      const shared = Object.keys(forms).filter((form) => !OWN_FORMS[type]?.includes(form));
      if (type) parts.add(`${name} ${type} ${shared.sort()}`);
      for (const form of Object.values(forms)) visit(form);
    }
  };
  visit(compileMessageOrThrow(message));
  return [...parts].sort();
}

/** What is wrong with one language's catalogue. */
function faultsIn(own, english) {
  const unused = Object.keys(own).filter((id) => !english[id]);
  return [
    ...unused.map((id) => `unused: ${own[id].message ?? id}`),
    ...Object.entries(english).flatMap(([id, { translation: source }]) => {
      if (!own[id]?.translation) return `missing: ${source}`;
      return `${shapeOf(own[id].translation)}` === `${shapeOf(source)}` ? [] : `other values, forms or tags: ${source}`;
    }),
  ];
}

describe.each(config.locales.filter((locale) => locale !== config.sourceLocale))('%s', (language) => {
  test('has every message and no other, each with the values, plural forms and tags of the English', async () => {
    for (const catalogue of catalogues) {
      const [own, english] = [await catalogue.read(language), await catalogue.read(config.sourceLocale)];
      expect(faultsIn(own ?? {}, english), catalogue.name).toEqual([]);
    }
  });

  test('words a message alike in every catalogue, as whichever loads last is shown', async () => {
    const entries = (await Promise.all(catalogues.map((each) => each.read(language)))).flatMap(Object.entries);
    const last = new Map(entries);
    expect(entries.filter(([id, { translation }]) => translation !== last.get(id).translation)).toEqual([]);
  });

  test('has dilemmas that are questions, and fit a card', async () => {
    const entries = await catalogues.find(({ name }) => name === 'scruples-dilemmas').read(language);
    const texts = Object.entries(entries).flatMap(([id, { translation }]) =>
      id.startsWith('dilemma.') ? translation : [],
    );
    expect(texts.length).toBeGreaterThan(300);
    expect(texts.filter((text) => text.length > 280 || !/\?\s?[»“”]?$/.test(text))).toEqual([]);
  });
});

test.each([
  ['missing', { a: '' }],
  ['unused', { b: 'Alt' }],
  ['other values', { a: '<b>{wer}</b> {cards, plural, one {# Karte} other {# Karten}}' }],
  ['other values', { a: '<b>{player}</b> {cards, plural, other {# Karten}}' }],
  ['other values', { a: '{player} {cards, plural, one {# Karte} other {# Karten}}' }],
])('a translation is found to be faulty, as "%s", with %o', (fault, changes) => {
  const english = '<b>{player}</b> {cards, plural, one {# card} other {# cards}}';
  const catalogue = (texts) =>
    Object.fromEntries(Object.entries(texts).map(([id, translation]) => [id, { translation }]));
  expect(faultsIn(catalogue({ a: english, ...changes }), catalogue({ a: english }))).toEqual([
    expect.stringContaining(fault),
  ]);
});

test('a language may add the plural forms that English lacks', () => {
  const polish = '{cards, plural, one {# karta} few {# karty} many {# kart} other {# karty}}';
  expect(shapeOf(polish)).toEqual(shapeOf('{cards, plural, one {# card} other {# cards}}'));
});
