import { defineConfig } from '@playwright/test';
import tests, { SWEEPS } from '../playwright.config';

export default defineConfig({ ...tests, testDir: '../browser', testIgnore: [], testMatch: SWEEPS });
