import { defineConfig } from '@playwright/test';
import tests, { SLOW_SPECS } from '../playwright.config';

export default defineConfig({ ...tests, testDir: '../browser', testIgnore: [], testMatch: SLOW_SPECS });
