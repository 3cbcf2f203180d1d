import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium, expect } from '@playwright/test';
import sirv from 'sirv';
import { onTestFinished, test } from 'vitest';
import { CHROMIUM_ARGS, findChromium } from '../browser/chromium';
import { Phone } from '../browser/phone';
import { launchTableside, ROOT } from '../server/processes';

const FOLDER = '/games/tableside';

/** Files under one folder and 404 for all else, with no rewrites and no relay. */
async function staticHost() {
  const files = sirv(`${ROOT}dist`);
  const strays = [];
  const server = createServer((request, response) => {
    if (request.url.startsWith(`${FOLDER}/`)) {
      files(Object.assign(request, { url: request.url.slice(FOLDER.length) }), response);
    } else {
      strays.push(request.url);
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { strays, url: `http://127.0.0.1:${server.address().port}${FOLDER}/` };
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
