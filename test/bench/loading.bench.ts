import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from '@playwright/test';
import { sum } from '../../src/engine/lists';
import { Phone } from '../browser/phone';
import { ROOT } from '../server/processes';
import { median, report, slowCpu } from './measure';

const LANGUAGES = ['en-GB', 'de', 'es', 'fr'];
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const kilobytes = (files) => sum(files.map((bytes) => gzipSync(bytes, { level: 9 }).length)) / 1000;

function watchPaints() {
  window.paints = { largest: 0, shift: 0 };
  new PerformanceObserver((list) => {
    window.paints.largest = list.getEntries().at(-1).startTime;
  }).observe({ type: 'largest-contentful-paint', buffered: true });
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput } of list.getEntries()) if (!hadRecentInput) window.paints.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}

test('what is precached', async ({ browser }) => {
  for (const locale of LANGUAGES) {
    const page = await browser.newPage({ locale });
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const urls = await page.evaluate(async () => {
      const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return stored.flat().map(({ url }) => new URL(url).pathname);
    });
    const files = ['/sw.js', ...urls.filter(extname)].map((path) => readFileSync(`${ROOT}dist${path}`));
    report(`Everything that is precached, gzipped: ${locale}`, kilobytes(files), 'kB', { atMost: 600 });
    await page.close();
  }
});

async function firstVisit(browser, locale) {
  const page = await browser.newPage({ serviceWorkers: 'block', locale });
  const responses = [];
  page.on('response', (response) => responses.push(response));
  const devtools = await slowCpu(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.addInitScript(watchPaints);
  await page.goto('./', { waitUntil: 'networkidle' });
  const size = kilobytes(await Promise.all(responses.map((response) => response.body())));
  const paints = await page.evaluate('window.paints');
  await page.close();
  return { size, ...paints };
}

test('a first visit on a slow network', async ({ browser }) => {
  const [english, ...others] = LANGUAGES;
  const visits = [];
  for (let visit = 0; visit < 5; visit++) visits.push(await firstVisit(browser, english));
  const size = median(visits.map((visit) => visit.size));
  report('First screen, gzipped, with all that it fetches', size, 'kB', { atMost: 90 });
  report('Largest paint, cold', median(visits.map(({ largest }) => largest)), 'ms', { atMost: 1000 });
  report('Layout shift, first visit', Math.max(...visits.map(({ shift }) => shift)), '', { atMost: 0.02 });
  for (const locale of others)
    report(`First screen, more than in English: ${locale}`, (await firstVisit(browser, locale)).size - size, 'kB', {
      atMost: 5,
    });
});

test('a later visit, with a match open', async ({ page }) => {
  const phone = new Phone(page);
  await page.addInitScript(watchPaints);
  await phone.startMatch('scruples');
  await phone.tap('Back');
  await slowCpu(page);
  await phone.goOffline();
  await page.waitForTimeout(2000);
  report('Layout shift, Home with an open match', await page.evaluate('window.paints.shift'), '', { atMost: 0.02 });
});
