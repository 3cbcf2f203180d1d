import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { expect, test } from 'vitest';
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
