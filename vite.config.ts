import { readdirSync } from 'node:fs';
import { transformAsync } from '@babel/core';
import { lingui } from '@lingui/vite-plugin';
import preact from '@preact/preset-vite';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import pkg from './package.json' with { type: 'json' };
import { catalogueFiles } from './src/commands/catalogue-files.js';
import { fontSubsets } from './src/commands/font-subsets.js';
import { hashSources } from './src/commands/source-hash.js';

const GAMES = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);
const GROUND = '#0e1a17';

/**
 * What is needed together travels together: a file for every shared module would cost a request each, and compress
 * badly. A group takes what it imports along, unless an earlier group has it.
 */
const TOGETHER: [name: string, modules: RegExp][] = [
  ['stored', /src\/app\/stored-parts/],
  ['home-history', /src\/app\/home\/result-parts/],
  [
    'play',
    /src\/(ui|engine|platform|game-kit|match|features\/play)\/(?!charts|results|pseudo|QrCode)|match-pages|lucide-preact/,
  ],
  ['charts', /src\/ui\/charts/],
  ...GAMES.flatMap(({ name: id }): [string, RegExp][] => [
    [id, new RegExp(`src/games/${id}/(rules/|ui/match\\.)`)],
    [`${id}-deck`, new RegExp(`src/games/${id}/(dealer|ui/deck)/`)],
  ]),
  ['ratings', /src\/records\/statistics\/ratings/],
  ['results', /src\/(ui\/results\/(wording|dates|GroupLink)|records\/statistics\/nights)/],
  ['pictures', /src\/ui\/results\//],
  ['history', /src\/features\/history\/HistoryScreen/],
  ['history-pages', /src\/features\/history\//],
  ['hashes', /@noble\/hashes/],
  ['text-file', /src\/interchange\/text-file/],
  ['packing', /fflate|@scure/],
  ['files', /src\/(interchange\/(?!link)|features\/data\/)/],
  ['tools', /src\/features\/tools\//],
  ['addresses', /src\/(ui\/QrCode|net\/relay-address)/],
  ['relay', /src\/net\/(relay-connection|on-wake|sync\/keys|protocol\/(limits|token-bucket))/],
  ['rooms', /src\/(net\/(?!sync)|features\/room\/|app\/room-controls)/],
];

const groups = [
  { name: 'shell', tags: ['$initial' as const] },
  ...TOGETHER.map(([name, test]) => ({ name, test })),
].map((group, index) => ({ ...group, priority: 100 - index }));

/** Lingui's macros need Babel, which is slow, so it sees only the files that use them. */
const messageMacros: Plugin = {
  name: 'message-macros',
  enforce: 'pre',
  transform: {
    filter: { id: /\.tsx?$/, code: '@lingui/core/macro' },
    async handler(source, filename) {
      const result = await transformAsync(source, {
        filename,
        babelrc: false,
        configFile: false,
        sourceMaps: true,
        parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
        plugins: ['@lingui/babel-plugin-lingui-macro'],
      });
      return result?.code ? { code: result.code, map: result.map } : null;
    },
  },
};

/** Phones in a room compare this hash. It goes into the page, which changes with every build anyway. */
const buildHash: Plugin = {
  name: 'build-hash',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { name: 'build', content: hashSources(import.meta.dirname, ['src']) }, injectTo: 'head' },
  ],
};

export default defineConfig({
  root: 'src',
  base: './',
  publicDir: '../public',
  define: { APP_VERSION: JSON.stringify(pkg.version) },
  // Dexie's default build is ES5, which is larger.
  resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } },
  // The worker that reads files loads the libraries for workbooks and XML only when it meets one.
  worker: { format: 'es' },
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    // The oldest browsers, which the README states too.
    target: ['chrome117', 'firefox121', 'safari16.4', 'ios16.4'],
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { pluginTimings: false }, output: { codeSplitting: { groups } } },
  },
  plugins: [
    messageMacros,
    buildHash,
    lingui({ failOnCompileError: true }),
    catalogueFiles(import.meta.dirname),
    fontSubsets(import.meta.dirname),
    preact(),
    VitePWA({
      // The app registers the worker itself, and offers an update only between matches.
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'app',
      filename: 'sw.ts',
      injectManifest: {
        // The catalogues, which are JSON, are left out: the worker fetches only the languages that a phone uses.
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        // The browser fetches the large icons by itself, once, when the app is installed.
        globIgnores: ['icon-*.png'],
        rollupFormat: 'iife',
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
      manifest: {
        name: 'Tableside',
        short_name: 'Tableside',
        description: pkg.description,
        display: 'standalone',
        background_color: GROUND,
        theme_color: GROUND,
        categories: ['games', 'utilities'],
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
  test: {
    root: import.meta.dirname,
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/english.ts'],
    testTimeout: 60_000,
    maxWorkers: 2,
  },
});
