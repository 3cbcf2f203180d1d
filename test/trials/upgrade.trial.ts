// Upgrades real browser profiles from the released build that wrote format 1.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import sirv from 'sirv';
import { afterAll, beforeAll, onTestFinished, test } from 'vitest';
import { ask, expectCards } from '../browser/any-match';
import { CHROMIUM_ARGS, lightestChromium } from '../browser/chromium';
import { killWhileWriting } from '../browser/crashes';
import { Phone } from '../browser/phone';
import { putRows } from '../browser/stored';
import { longHistory } from '../history/long-history';
import tests from '../playwright.config';
import { ROOT } from '../server/processes';

const RELEASE = '6923781';
const TODAY = join(ROOT, 'dist');

let release = '';

beforeAll(async () => {
  release = await mkdtemp(join(tmpdir(), 'tableside-release-'));
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 1e9 });
  execFileSync('tar', ['-x'], { cwd: release, input: archive });
  await symlink(join(ROOT, 'node_modules'), join(release, 'node_modules'));
  // The release's test code imports a package that is no longer installed, for checks that this trial does not call.
  const driver = join(release, 'test/browser/phone.ts');
  await writeFile(driver, (await readFile(driver, 'utf8')).replace(/^import AxeBuilder .*/m, ''));
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: release, env });
});

afterAll(() => rm(release, { recursive: true, force: true }));

/** An empty profile, and one address that serves the release until `publish` is called. */
async function setUp() {
  const profile = await mkdtemp(join(tmpdir(), 'tableside-profile-'));
  let serve = sirv(join(release, 'dist'), { dev: true });
  const server = createServer((request, response) => serve(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(async () => {
    server.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  function publish() {
    serve = sirv(TODAY, { dev: true });
  }
  return { profile, url: `http://localhost:${server.address().port}/`, publish };
}

/** Starts the browser on a profile, does something on a phone-sized page, and quits. */
async function onPhone({ profile, url }, job, options = {}) {
  const { viewport, hasTouch, isMobile, locale, contextOptions } = tests.use;
  const context = await chromium.launchPersistentContext(profile, {
    ...{ executablePath: lightestChromium(), args: CHROMIUM_ARGS, baseURL: url },
    ...{ viewport, hasTouch, isMobile, locale, ...contextOptions, ...options },
  });
  try {
    return await job(await context.newPage());
  } finally {
    await context.close();
  }
}

const rowsOf = (page, list) => page.getByRole('list', { name: list }).getByRole('listitem');
const hiddenCard = (page) =>
  page.getByRole('img', { name: /\d+, face down/ }).or(page.getByRole('button', { name: /\d+, face down/ }));

/** Plays and edits with the release, driven by its own test code. Gives the addresses of what it made. */
async function useRelease(page) {
  const phone = new (await import(join(release, 'test/browser/phone.ts'))).Phone(page);
  const made = {};
  const start = async (name, game, options) => {
    await phone.open();
    await phone.startMatch(game, options);
    made[name] = new URL(page.url()).hash;
  };

  await start('sheet', 'sheet', { players: ['Ada', 'Rob', 'Robert'] });
  for (const score of [30, 10, 50]) await page.keyboard.type(`${score}\n`);
  await phone.tap('Menu', /^End early/);
  await start('won', 'scruples', { players: ['Ada', 'Ben', 'Cleo'] });
  for (const [asked, outcome] of [
    ['Ben', 'Miss'],
    ['Cleo', 'Match'],
  ])
    await ask(phone, asked, outcome);
  await phone.tap('Menu', /^End early/);
  await start('open', 'scruples', { players: ['Ada', 'Ben', 'Cleo'] });
  await ask(phone, 'Ben', 'Match');
  await start('digital', 'scream', { players: ['Ada', 'Ben'], digital: true });
  await phone.tap('Show my cards', 'Ready', 'Show my cards', 'Ready', 'Draw', 'Show my cards');
  made.drawn = Number(/(\d+), face down/.exec(await hiddenCard(page).getAttribute('aria-label'))[1]);

  await phone.open('#/history/players');
  await phone.tap(page.getByRole('link', { name: /^Rob\b/ }), 'Edit player', /^Merge into/, 'Robert', /^Merge into/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Robert');
  await phone.open(made.won.replace('#/', '#/history/'));
  await phone.tap('Change the date');
  await page.getByLabel('Night').fill('2025-12-31');
  await phone.tap('Move the match');
  await expect(page.getByText('Wednesday 31 December 2025')).toBeVisible();
  await phone.open('#/history/night/2025-12-31');
  await phone.tap('Name and note');
  await page.getByRole('textbox', { name: 'Name' }).fill('Hogmanay');
  await page.getByRole('textbox', { name: 'Note' }).fill('Ben brought cake.');
  await phone.tap('Save');

  await phone.open('#/tools/packs');
  await phone.tap('New pack');
  await page.getByRole('textbox', { name: 'Name of the pack' }).fill('Café night');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: /^New dilemmas/ }).fill('Do you take the last slice?');
  await phone.tap('Add to the pack');
  made.pack = new URL(page.url()).hash;
  await phone.open('#/settings');
  await phone.tap('Light', 'Sound');
  await phone.saved();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expectResults(phone, made);
  return made;
}

/** The same in both builds. */
async function expectResults(phone, made) {
  const { page } = phone;
  await phone.open(made.sheet.replace('#/', '#/history/'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Score sheet');
  await expect(rowsOf(page, 'Result')).toHaveText([/^1st Robert\s*50$/, /^2nd Ada\s*30$/, /^3rd Robert\s*10$/]);
  await phone.open(made.won.replace('#/', '#/history/'));
  await expect(rowsOf(page, 'Result')).toHaveText([/^1st Ben\s*4$/, /^2nd Ada\s*5$/, /^2nd Cleo\s*5$/]);
  await phone.open('#/history/night/2025-12-31');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hogmanay');
  await expect(page.getByRole('main')).toContainText(/Ben won.*Ben brought cake\./);
}

test('a profile that played and edited with the release takes the update, and everything opens as it was', async () => {
  const site = await setUp();
  const made = await onPhone(site, useRelease);
  site.publish();
  await onPhone(site, async (page) => {
    const phone = new Phone(page);
    await phone.open();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(phone.control('Update')).toBeVisible({ timeout: 60_000 });
    await Promise.all([page.waitForEvent('load'), phone.tap('Update')]);
    await phone.tap('1 more open match');
    await expect(page.getByRole('region', { name: 'Open matches' }).getByRole('link')).toHaveCount(2);
    expect(await page.evaluate(() => indexedDB.databases())).toContainEqual({ name: 'tableside', version: 20 });
    await expectResults(phone, made);

    await phone.open(made.digital);
    await phone.tap('Show my cards');
    await expect(hiddenCard(page)).toHaveAccessibleName(new RegExp(`\\b${made.drawn}, face down`));
    await phone.open(made.open);
    await ask(phone, 'Cleo', 'Guessed right');
    await phone.reload();
    for (const name of ['Ada', 'Ben']) await expectCards(page, name, 4);
    await phone.open(made.won);
    await expect(rowsOf(page, 'Places').first()).toContainText('Ben');

    await phone.open(made.pack);
    await expect(rowsOf(page, 'Dilemmas')).toHaveText(['Do you take the last slice?']);
    await phone.open('#/new/scream');
    await expect(rowsOf(page, 'Seats')).toHaveText([/Ada/, /Ben/]);
    await phone.open('#/settings');
    await expect(phone.control('Light')).toBeChecked();
    await expect(phone.control('Sound')).not.toBeChecked();
    expect(phone.faults).toEqual([]);
  });
});

/** Runs in a page with no app: the database's version, and its results and edits. */
async function readDatabase() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await answer(indexedDB.open('tableside'));
  const all = (table) =>
    db.objectStoreNames.contains(table) ? answer(db.transaction(table).objectStore(table).getAll()) : [];
  const found = { version: db.version, results: await all('results'), edits: await all('edits') };
  db.close();
  return JSON.stringify(found);
}

test('a browser that is killed while it upgrades 10,000 matches has all of format 1 or all of format 2', async () => {
  const site = await setUp();
  const { players, results } = longHistory(10_000);
  const before = results
    .map((result, at) => (at % 10 ? result : { ...result, note: `Note ${at}` }))
    .sort((one, other) => (one.id < other.id ? -1 : 1));
  const noWorker = { serviceWorkers: 'block' };
  await onPhone(
    site,
    async (page) => {
      const phone = new Phone(page);
      await phone.open();
      await putRows(phone, { players, results: before });
    },
    noWorker,
  );
  site.publish();

  async function versionIfWhole() {
    const found = JSON.parse(
      await onPhone(site, (page) => page.goto('icon.svg').then(() => page.evaluate(readDatabase)), noWorker),
    );
    if (found.version === 10) expect(found).toEqual({ version: 10, results: before, edits: [] });
    else {
      expect(found.results).toEqual(
        before.map(({ note: _, ...result }) => ({ ...result, sources: found.results[0].sources })),
      );
      expect([found.results[0].sources.length, found.edits]).toEqual([
        1,
        before.flatMap(({ id, note }) => (note ? [{ id, note }] : [])),
      ]);
    }
    return found.version;
  }

  const versions = [];
  for (const rows of [1, 2500, 5000, 7500, 10_000]) {
    await killWhileWriting(site.profile, site.url, rows);
    versions.push(await versionIfWhole());
  }
  // The last kill races the commit, and either may win.
  expect(versions.slice(0, 4)).toEqual([10, 10, 10, 10]);

  await onPhone(
    site,
    async (page) => {
      await page.goto(`#/history/match/${before[0].id}`);
      await expect(rowsOf(page, 'Result')).toHaveCount(before[0].seats.length, { timeout: 120_000 });
    },
    noWorker,
  );
  expect(await versionIfWhole()).toBe(20);
});
