import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, lightestChromium } from './browser/chromium';

const ROOT = join(import.meta.dirname, '..');
const FREE_PORT = `const s = net.createServer().listen(0, '127.0.0.1', () => s.close(console.log(String(s.address().port))))`;

/** They run with the slow trials: sweeps of every screen, and whole matches flat on the table or on several phones. */
export const SLOW_SPECS = [
  'fit-*.spec.ts',
  '{long-monkey,pseudo-language}.spec.ts',
  'flat-{scream,scrummy,sheet,tools}.spec.ts',
  'rooms-*.spec.ts',
  '{groups,history-two-phones,three-weeks}.spec.ts',
];

// Workers read this file again, and inherit the port.
process.env.PORT ??= execFileSync(process.execPath, ['-e', FREE_PORT], { encoding: 'utf8' }).trim();

export default defineConfig({
  testDir: 'browser',
  testIgnore: SLOW_SPECS,
  outputDir: join(ROOT, 'test-results'),
  fullyParallel: true,
  // One more than there are cores: a test spends a third of its time waiting for frames.
  workers: Math.min(availableParallelism() + 1, 6),
  retries: 0,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${process.env.PORT}/`,
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
    locale: 'en-GB',
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: lightestChromium(), args: CHROMIUM_ARGS },
  },
  webServer: {
    command: 'npm start',
    cwd: ROOT,
    env: { HOST: '127.0.0.1' },
    url: `http://127.0.0.1:${process.env.PORT}/healthz`,
    timeout: 300_000,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 3000 },
  },
});
