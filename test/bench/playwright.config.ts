import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

/** Benchmarks run one at a time against the built app, with motion on. They report figures and pass or fail nothing. */
export default defineConfig({
  ...tests,
  testDir: '.',
  testIgnore: [],
  testMatch: '*.bench.ts',
  fullyParallel: false,
  workers: 1,
  timeout: 20 * 60_000,
  reporter: [['list'], ['./figures-reporter.ts']],
  use: { ...tests.use, serviceWorkers: 'allow', contextOptions: {}, actionTimeout: 60_000 },
});
