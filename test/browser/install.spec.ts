import { chromium } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from './chromium';
import { expect, installableTest, test } from './fixtures';
import { MODES } from './monkey-run';

test('the app can be installed, and all its icons are there', async ({ baseURL }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
    executablePath: findChromium(),
    args: CHROMIUM_ARGS,
  });
  try {
    const page = await context.newPage();
    await page.goto(baseURL);
    const devtools = await context.newCDPSession(page);
    expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
    const { icons } = JSON.parse((await devtools.send('Page.getAppManifest')).data);
    expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
    const apple = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
    for (const source of [apple, ...icons.map(({ src }) => src)]) {
      expect((await page.request.get(new URL(source, baseURL).href)).headers()['content-type']).toBe('image/png');
    }
  } finally {
    await context.close();
  }
});

installableTest('after one visit to Home, every other page opens offline', async ({ phone, page }) => {
  await phone.open();
  await phone.goOffline();
  const pages = {
    tools: 'Tools',
    history: 'History',
    rules: 'Rules',
    'rules/scrummy': 'Scrummy',
    settings: 'Settings',
    'new/scream': 'Scream!',
    nowhere: 'Nothing here',
  };
  for (const [route, title] of Object.entries(pages)) {
    await phone.open(`#/${route}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  expect(await page.evaluate(async () => (await document.fonts.load('700 1em Bricolage')).length)).toBe(1);
});

test('Home, Settings, the rules and a full set-up fit and pass axe', async ({ phone, page }) => {
  for (const [route, title] of [
    ['', 'Tableside'],
    ['settings', 'Settings'],
    ['rules', 'Rules'],
    ['new/scruples', 'Scruples'],
  ]) {
    await phone.open(`#/${route}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    if (route.startsWith('new')) await phone.seat(MODES[0].players);
    await phone.expectAccessible();
    await phone.expectFits();
  }
});
