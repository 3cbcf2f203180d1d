import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** The slow trials of `npm run test:full`. They start servers and browsers, so they take turns. */
export default defineConfig({
  test: {
    root: fileURLToPath(new URL('../..', import.meta.url)),
    include: ['test/trials/**/*.trial.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
