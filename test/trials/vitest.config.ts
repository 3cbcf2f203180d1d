import { defineConfig } from 'vitest/config';
import app from '../../vite.config.ts';

/** The slow trials of `npm run test:full`. They start servers and browsers, so they take turns. */
export default defineConfig({
  ...app,
  test: {
    ...app.test,
    include: ['test/trials/**/*.trial.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
