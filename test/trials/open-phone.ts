import { chromium } from '@playwright/test';
import { onTestFinished } from 'vitest';
import { CHROMIUM_ARGS, lightestChromium } from '../browser/chromium';
import tests from '../playwright.config';

/** A browser context like that of the browser tests, closed when the trial ends. */
export async function phoneContext(baseURL, options = {}) {
  const browser = await chromium.launch({ executablePath: lightestChromium(), args: CHROMIUM_ARGS });
  onTestFinished(() => browser.close());
  const { viewport, hasTouch, isMobile, colorScheme, locale, contextOptions } = tests.use;
  return browser.newContext({
    baseURL,
    viewport,
    hasTouch,
    isMobile,
    colorScheme,
    locale,
    ...contextOptions,
    ...options,
  });
}
