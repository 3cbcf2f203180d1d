import { readdirSync } from 'node:fs';
import { defineConfig } from '@lingui/cli';
import { extractor as codeExtractor } from '@lingui/cli/api';
import { formatter } from '@lingui/format-po';

const foldersOf = (path: string): string[] =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? [entry.name] : [],
  );

const catalogue = (name: string, include: string[], exclude: string[] = []) => ({
  path: `<rootDir>/src/locales/{locale}/${name}`,
  include: include.map((path) => `<rootDir>/src/${path}`),
  exclude: exclude.map((path) => `<rootDir>/src/${path}`),
});

/** The parts of games and features that Home shows. Their messages come with the first screen. */
const ON_HOME = ['games/screens.ts', 'games/*/ui/index.{ts,tsx}', 'features/*/home/**'];

/** The built-in dilemmas of Scruples are data, with no macro for Lingui to find. */
const DILEMMAS_FILE = 'games/scruples/dilemmas/english.ts';

export default defineConfig({
  sourceLocale: 'en-GB',
  locales: foldersOf('src/locales'),
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
  extractors: [
    {
      match: (file) => file.replaceAll('\\', '/').endsWith(DILEMMAS_FILE),
      async extract(file, _code, add) {
        const { dilemmaMessages } = await import('./src/games/scruples/dilemmas/english');
        for (const [id, message] of dilemmaMessages()) add({ id, message, origin: [file, 1] });
      },
    },
    codeExtractor,
  ],
  catalogs: [
    catalogue('shell', ['app', 'ui', ...ON_HOME], ['app/settings/**', 'ui/results/**']),
    catalogue('results', ['ui/results']),
    catalogue('settings', ['app/settings']),
    catalogue('game-kit', ['game-kit', 'match']),
    ...foldersOf('src/games').flatMap((id) => [
      catalogue(id, [`games/${id}`], [...ON_HOME, 'games/*/ui/rules/**', DILEMMAS_FILE]),
      catalogue(`${id}-rules`, [`games/${id}/ui/rules`]),
    ]),
    catalogue('scruples-dilemmas', [DILEMMAS_FILE]),
    ...foldersOf('src/features').map((name) =>
      catalogue(name, [`features/${name}`, ...(name === 'data' ? ['interchange/messages'] : [])], ON_HOME),
    ),
  ],
});
