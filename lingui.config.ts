import { readdirSync } from 'node:fs';
import { defineConfig } from '@lingui/cli';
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

export default defineConfig({
  sourceLocale: 'en-GB',
  locales: foldersOf('src/locales'),
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
  catalogs: [
    catalogue('shell', ['app', 'ui', ...ON_HOME], ['app/settings/**']),
    catalogue('settings', ['app/settings']),
    catalogue('game-kit', ['game-kit', 'match']),
    ...foldersOf('src/games').flatMap((id) => [
      catalogue(id, [`games/${id}/ui`], [...ON_HOME, 'games/*/ui/rules/**']),
      catalogue(`${id}-rules`, [`games/${id}/ui/rules`]),
    ]),
    ...foldersOf('src/features').map((name) =>
      catalogue(name, [`features/${name}`, ...(name === 'data' ? ['interchange/messages'] : [])], ON_HOME),
    ),
  ],
});
