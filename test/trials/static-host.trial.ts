import { chromium, expect } from '@playwright/test';
import { onTestFinished, test } from 'vitest';
import { CHROMIUM_ARGS, findChromium } from '../browser/chromium';
import { Phone } from '../browser/phone';
import { serveStatically } from '../browser/static-host';
import { launchTableside } from '../server/processes';

async function staticHost() {
  const host = await serveStatically();
  onTestFinished(host.close);
  return host;
}

async function phones() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  onTestFinished(() => browser.close());
  return async (url) => {
    const page = await browser.newPage({ viewport: { width: 390, height: 664 }, reducedMotion: 'reduce' });
    await page.goto(url);
    return new Phone(page);
  };
}

test('dist/ plays from a sub-path of a static host, and then offline', async () => {
  const { url, strays } = await staticHost();
  const phone = await (await phones())(url);
  await phone.goOffline();
  await phone.startMatch('scruples');
  await phone.reload();
  await expect(phone.page.getByRole('heading', { name: 'Ada' })).toBeVisible();
  expect([...strays, ...phone.faults]).toEqual([]);
});

test('a static copy says what rooms need, and can be pointed at a relay', async () => {
  const { url } = await staticHost();
  const relay = await launchTableside();
  onTestFinished(() => relay.stop());
  const open = await phones();
  const host = await open(url);
  await host.startMatch('scruples');
  await host.tap('Menu', /^Room/);
  await expect(host.page.getByRole('alert')).toContainText('Rooms need a relay');
  await host.page.getByRole('textbox', { name: 'Address of a relay' }).fill(`127.0.0.1:${relay.port}`);
  await host.tap('Use this relay');

  const guest = await open(await host.page.getByRole('link', { name: 'QR code to join' }).getAttribute('href'));
  await guest.tap('Ben');
  await host.tap('Let in');
  await guest.page.getByRole('list', { name: 'Cards left' }).waitFor();
});
