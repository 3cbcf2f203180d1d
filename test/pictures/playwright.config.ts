import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig({ ...tests, testDir: '.', use: { ...tests.use, deviceScaleFactor: 1.5 } });
