import preact from '@preact/preset-vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: 'src',
  base: './',
  publicDir: '../public',
  build: { outDir: '../dist', emptyOutDir: true },
  plugins: [preact()],
  test: { root: import.meta.dirname, include: ['test/**/*.test.ts'] },
});
