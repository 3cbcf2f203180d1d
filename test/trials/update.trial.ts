import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { onTestFinished, test } from 'vitest';
import { ask, expectCards } from '../browser/any-match';
import { Phone } from '../browser/phone';
import { ROOT } from '../server/processes';
import { phoneContext } from './open-phone';

/** A real build of the same source under another version number. */
async function buildAs(version) {
  const folder = await mkdtemp(join(tmpdir(), 'tableside-update-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const part of ['src', 'public', 'vite.config.ts', 'lingui.config.ts', 'tsconfig.json'])
    await cp(join(ROOT, part), join(folder, part), { recursive: true });
  await symlink(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  await writeFile(
    join(folder, 'package.json'),
    JSON.stringify({ ...JSON.parse(await readFile(join(ROOT, 'package.json'))), version }),
  );
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return join(folder, 'dist');
}

test('a new version waits until the user agrees, reloads no other tab, and the match survives it', async () => {
  const next = await buildAs('99.0.0');
  let serve = sirv(join(ROOT, 'dist'), { dev: true });
  const server = createServer((request, response) => serve(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const context = await phoneContext(`http://localhost:${server.address().port}/`);
  const [table, other] = [new Phone(await context.newPage()), new Phone(await context.newPage())];

  await table.startMatch('scruples');
  await table.page.waitForFunction(() => navigator.serviceWorker.controller);
  await table.page.evaluate('window.sameLoad = true');
  await ask(table, 'Ben', 'Guessed right');

  serve = sirv(next, { dev: true });
  await other.open();
  await other.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(other.page.getByRole('button', { name: 'Update' })).toBeVisible({ timeout: 60_000 });
  await expect(table.page.getByRole('button', { name: 'Update' })).toHaveCount(0);
  await ask(table, 'Cleo', 'Guessed right');

  await Promise.all([other.page.waitForEvent('load'), other.tap('Update')]);
  await other.tap('Settings');
  await expect(other.page.getByText('Tableside 99.0.0')).toBeVisible();
  await ask(table, 'Dev', 'Guessed right');
  expect(await table.page.evaluate('window.sameLoad')).toBe(true);

  await table.saved();
  await table.tap('Back');
  await Promise.all([table.page.waitForEvent('load'), table.tap('Update')]);
  await table.tap(/Resume/);
  for (const name of ['Ada', 'Ben', 'Cleo']) await expectCards(table.page, name, 4);
  expect([...table.faults, ...other.faults]).toEqual([]);
});
