import preact from '@preact/preset-vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import pkg from './package.json' with { type: 'json' };

const GROUND = '#0e1a17';

export default defineConfig({
  root: 'src',
  base: './',
  publicDir: '../public',
  define: { APP_VERSION: JSON.stringify(pkg.version) },
  build: { outDir: '../dist', emptyOutDir: true, modulePreload: { polyfill: false } },
  plugins: [
    preact(),
    VitePWA({
      // The app registers the worker itself, and offers an update only between matches.
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes are hashes, so no other path is a page.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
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
  test: { root: import.meta.dirname, include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
