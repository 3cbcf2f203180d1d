import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games';
import { findScreens } from '../../src/games/screens';
import { OTHER_GAME, OWN_GAMES } from '../../src/records/own-games';
import { folderOrderFaults } from './folder-order';
import { looseWords } from './loose-words';
import { moduleOf, sourceFiles, sourceModules } from './modules';
import { ENTRIES, sideEffects } from './side-effects';
import { physicalSides, wordsInStyles } from './styles';

const modules = sourceModules();
const inFiles = (pattern, check) => sourceFiles(pattern).flatMap((path) => check(path, readFileSync(path, 'utf8')));

describe('the order of folders', () => {
  test('holds', () => {
    expect(modules.length).toBeGreaterThan(300);
    expect(modules.flatMap(folderOrderFaults)).toEqual([]);
  });

  test.each([
    ['src/records/a.ts', `import '../storage/store'`],
    ['src/ui/a.ts', `import type { A } from '../match/a'`],
    ['src/games/chess/ui/a.ts', `import '../../scream/ui'`],
    ['src/games/chess/rules/a.ts', `import '../ui/a'`],
    ['src/games/chess/rules/a.ts', `import 'preact'`],
    ['src/features/play/a.ts', `const load = () => import('../history/a')`],
    ['src/features/play/a.ts', `export * from '../../games/scream/rules'`],
    ['src/features/play/a.ts', `import 'dexie'`],
    ['src/net/a.ts', `import { t } from '@lingui/core/macro'`],
    ['src/utils/a.ts', ''],
  ])('is broken by %s with %s', (path, text) => {
    expect(folderOrderFaults(moduleOf(path, text))).toHaveLength(1);
  });
});

describe('importing a module', () => {
  test('has no side effect', () => {
    expect(modules.flatMap(sideEffects)).toEqual([]);
  });

  test('needs no page, storage or network', async () => {
    for (const { path } of modules) if (!ENTRIES.test(path)) await import(/* @vite-ignore */ resolve(path));
    expect(globalThis.document).toBeUndefined();
  }, 300_000);

  test.each([
    'let count = 0',
    'export const open = signal(false)',
    'const db = new Database()',
    'const seen = new Map()',
    'listen()',
    'const hash = location.hash',
    'const TITLE = t`Menu`',
  ])('would have one with %s', (text) => {
    expect(
      sideEffects(moduleOf('src/ui/a.ts', `import { signal, t, listen, Database } from 'a'; ${text}`)),
    ).toHaveLength(1);
  });
});

describe('words', () => {
  test('are all in messages, with no locale in code', () => {
    expect(modules.flatMap(looseWords)).toEqual([]);
    expect(inFiles(/\.css$/, wordsInStyles)).toEqual([]);
  });

  test.each([
    '<p>Hello</p>',
    '<Button label="ok" />',
    `toast('Match deleted')`,
    'const text = `\u0024{name} joined`',
    't`\u0024{{ who: name ?? "That player" }} left`',
    `new Intl.NumberFormat('en-GB')`,
    'one.localeCompare(other)',
  ])('are loose in %s', (text) => {
    expect(looseWords(moduleOf('src/ui/A.tsx', text))).toHaveLength(1);
  });
});

describe('styles', () => {
  test('use logical sides', () => {
    expect(inFiles(/\.(css|tsx)$/, physicalSides)).toEqual([]);
  });

  test.each(['margin-left: 0;', 'right: 0;', 'text-align: left;', 'padding: 0 1px 0 2px;'])(
    'do not with %s',
    (text) => {
      expect(physicalSides('a.css', text)).toHaveLength(1);
    },
  );
});

test('every folder of games/ is a game in each registry', () => {
  const folders = readdirSync('src/games', { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  expect(GAMES.map(({ id }) => id).sort()).toEqual(folders);
  expect(folders.map((id) => findScreens(id)?.id)).toEqual(folders);
  expect([...Object.keys(OWN_GAMES), OTHER_GAME].sort()).toEqual(folders);
});
