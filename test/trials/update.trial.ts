import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { afterAll, onTestFinished, test } from 'vitest';
import { ask, expectCards } from '../browser/any-match';
import { Phone } from '../browser/phone';
import { downloaded } from '../browser/stored';
import { ROOT } from '../server/processes';
import { phoneContext } from './open-phone';

/** A real build of the same source under another version number, which gives its files other names. */
async function buildAs(version) {
  const folder = await mkdtemp(join(tmpdir(), 'tableside-update-'));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  for (const part of ['src', 'public', 'vite.config.ts', 'lingui.config.ts', 'tsconfig.json'])
    await cp(join(ROOT, part), join(folder, part), { recursive: true });
  await symlink(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  await writeFile(
    join(folder, 'package.json'),
    JSON.stringify({ ...JSON.parse(await readFile(join(ROOT, 'package.json'))), version }),
  );
  await appendFile(join(folder, 'src/app/main.tsx'), `document.body.dataset.version = '${version}';`);
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return join(folder, 'dist');
}

const NEXT = sirv(await buildAs('99.0.0'), { dev: true });

/** Two tabs of one phone. Their address serves today's build until `site.serve` is replaced. */
async function twoTabs(options) {
  const site = { serve: sirv(join(ROOT, 'dist'), { dev: true }) };
  const server = createServer((request, response) => site.serve(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const context = await phoneContext(`http://localhost:${server.address().port}/`, options);
  return { site, table: new Phone(await context.newPage()), other: new Phone(await context.newPage()) };
}

const lookForUpdate = ({ page }) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

async function acceptUpdate(phone) {
  await expect(phone.control('Update')).toBeVisible({ timeout: 60_000 });
  await Promise.all([phone.page.waitForEvent('load'), phone.tap('Update')]);
  await expect(phone.page.locator('body')).toHaveAttribute('data-version', '99.0.0');
}

test('a new version waits until the user agrees, reloads no other tab, and the match survives it', async () => {
  const { site, table, other } = await twoTabs();
  await table.startMatch('scruples');
  await table.page.waitForFunction(() => navigator.serviceWorker.controller);
  await table.page.evaluate('window.sameLoad = true');
  await ask(table, 'Ben', 'Guessed right');

  site.serve = NEXT;
  await other.open();
  await lookForUpdate(other);
  await expect(other.page.getByRole('button', { name: 'Update' })).toBeVisible({ timeout: 60_000 });
  await expect(table.page.getByRole('button', { name: 'Update' })).toHaveCount(0);
  await ask(table, 'Cleo', 'Guessed right');

  await acceptUpdate(other);
  await other.tap('Settings');
  await expect(other.page.getByText('Tableside 99.0.0')).toBeVisible();
  await ask(table, 'Dev', 'Guessed right');
  expect(await table.page.evaluate('window.sameLoad')).toBe(true);

  await table.saved();
  await table.tap('Back');
  await acceptUpdate(table);
  await table.tap(/Resume/);
  for (const name of ['Ada', 'Ben', 'Cleo']) await expectCards(table.page, name, 4);
  expect([...table.faults, ...other.faults]).toEqual([]);
});

/** A tab with a step that it could not save, after another tab has updated. */
async function unsavedOldTab() {
  const { site, table, other } = await twoTabs();
  await table.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await table.startMatch('scruples');
  await table.page.waitForFunction(() => navigator.serviceWorker.controller);
  await ask(table, 'Ben', 'Guessed right');

  site.serve = NEXT;
  await other.open();
  await lookForUpdate(other);
  await acceptUpdate(other);
  await other.reload();
  return table;
}

test('a tab that is not saving can still export after another tab has updated', async () => {
  expect(String(await downloaded(await unsavedOldTab(), 'Export', 'Download'))).toContain('"matched":true');
});

test('that tab can also export from the crash screen', async () => {
  const table = await unsavedOldTab();
  await table.page.evaluate(async () => {
    for (const cache of await Promise.all((await caches.keys()).map((name) => caches.open(name))))
      for (const request of await cache.keys()) if (/\/Rules[^/]*\.js$/.test(request.url)) await cache.delete(request);
  });
  await table.tap('Menu', /^Rules/);
  await expect(table.page.getByRole('heading', { level: 1 })).toHaveText('Something went wrong');
  expect(String(await downloaded(table, 'Export a backup', 'Download'))).toContain('"matched":true');
});

test('an update is offered even though the download before it was cut off', async () => {
  const { site, table } = await twoTabs();
  await table.open();
  await table.page.waitForFunction(() => navigator.serviceWorker.controller);

  site.serve = (request, response) => (request.url.includes('/assets/') ? response.destroy() : NEXT(request, response));
  await lookForUpdate(table);
  await expect
    .poll(() => table.page.evaluate(async () => (await navigator.serviceWorker.ready).installing), { timeout: 60_000 })
    .toBeNull();
  await expect(table.control('Update')).toHaveCount(0);

  site.serve = NEXT;
  await lookForUpdate(table);
  await acceptUpdate(table);
});
