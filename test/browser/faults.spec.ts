import { readFile } from 'node:fs/promises';
import { ask, expectCards, expectTurn } from './any-match';
import { killDuringPlay } from './crashes';
import { expect, test } from './fixtures';
import { Phone } from './phone';
import { putRows } from './stored';

const notSaving = (page) => page.getByRole('alert').filter({ hasText: 'Not saving' });

/** A backup with nothing to warn of is downloaded at once; one with a caution takes further taps. */
async function exported(phone, ...taps) {
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(/^Export/, ...taps)]);
  await expect(phone.page.getByRole('dialog')).toHaveCount(0);
  return readFile(await download.path(), 'utf8');
}

async function expectToCatchUp(phone) {
  await expect(notSaving(phone.page)).toHaveCount(0);
  await phone.reload();
  await expectCards(phone.page, 'Ada', 4);
}

test('every step shown as saved outlives a killed browser', async ({ baseURL }) => {
  await killDuringPlay(baseURL, 3);
});

test('on a full disk play goes on, can be exported, and is saved once there is room', async ({
  phone,
  page,
  baseURL,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await page.goto('icon.svg');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await phone.open();
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed right');
  await expect(notSaving(page)).toBeVisible();
  await expect(page.getByRole('img', { name: 'Not saved' })).toBeVisible();
  expect(await exported(phone)).toContain('"matched":true');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expectToCatchUp(phone);
});

test('after a lost connection, the write that failed is repeated', async ({ phone, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (!window.lost) return transaction.apply(this, args);
      this.close();
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await phone.startMatch('scruples');
  await phone.saved();
  await page.evaluate('window.lost = true');
  await ask(phone, 'Ben', 'Guessed right');
  await expect(notSaving(page)).toBeVisible();
  await page.evaluate('window.lost = false');
  await expect(notSaving(page)).toHaveCount(0);
  await phone.tap('Back', /Ben’s turn/);
  await expectToCatchUp(phone);
});

test('with storage blocked altogether, a match is played, left, resumed and exported', async ({ phone, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      return window.name === 'allowed' ? open.apply(this, args) : refuse();
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
  });
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed right');
  await phone.tap('Back', /Ben’s turn/);
  await expectCards(page, 'Ada', 4);
  expect(await exported(phone, 'Download')).toMatch(/"Cleo".*"matched":true/s);
  await page.evaluate('window.name = "allowed"');
  await expectToCatchUp(phone);
});

test('if the database cannot be opened at first, Home says so and fills in once it can', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await phone.saved();
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (!window.allowed) throw new DOMException('Not yet', 'UnknownError');
      return open.apply(this, args);
    };
  });
  await phone.open();
  await page.reload();
  await expect(notSaving(page)).toBeVisible();
  await page.evaluate('window.allowed = true');
  await expect(page.getByRole('link', { name: /Resume/ })).toContainText('Ada’s turn', { timeout: 20_000 });
  await expect(notSaving(page)).toHaveCount(0);
});

for (const host of ['localhost', 'table.test']) {
  test(`two tabs on ${host} follow each other, and the slower one never overwrites`, async ({
    phone,
    page,
    context,
    baseURL,
  }) => {
    await phone.open(baseURL.replace('localhost', host));
    expect(await page.evaluate('isSecureContext')).toBe(host === 'localhost');
    await phone.startMatch('scruples');
    await phone.saved();
    const other = new Phone(await context.newPage());
    await other.open(page.url());
    await ask(other, 'Ben', 'Guessed right');
    await expectCards(page, 'Ada', 4);

    // As if the other tab were asleep and missed the news.
    await page.evaluate('BroadcastChannel.prototype.postMessage = () => {}');
    await ask(phone, 'Cleo', 'Guessed right');
    await phone.saved();
    await other.tap(other.page.getByRole('button', { name: /^Undo/ }));
    await expect(other.page.getByRole('status')).toContainText('Another tab was quicker');
    await expectCards(other.page, 'Ben', 4);
    await phone.reload();
    await expectTurn(page, 'Cleo');
    expect(other.faults).toEqual([]);
  });
}

test('once another tab has upgraded the database, this one writes nothing more to it', async ({
  phone,
  page,
  context,
}) => {
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed right');
  await phone.saved();
  const newer = await context.newPage();
  await newer.goto('icon.svg');
  const countLines = () =>
    newer.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      return done((await done(indexedDB.open('tableside', 990))).transaction('lines').objectStore('lines').count());
    });
  expect(await countLines()).toBe(1);
  await expect(notSaving(page)).toContainText('a newer Tableside');
  await ask(phone, 'Cleo', 'Guessed right');
  await expect(page.getByRole('img', { name: 'Not saved' })).toBeVisible();
  await page.reload();
  await expect(notSaving(page)).toContainText('a newer Tableside');
  expect(await countLines()).toBe(1);
});

test('a damaged record spoils only itself, and can still be exported', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  const damaged = page.url();
  await phone.tap('Back');
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed right');
  await putRows(phone, {
    lines: [{ match: damaged.split('/').at(-1), number: 0, line: 'scribble' }],
    players: [{ id: 'broken', name: 7 }],
    results: [{ id: 'broken' }],
    bookmarks: [{ id: 'broken' }],
    memos: [{ id: 'group', value: 'nonsense' }],
  });
  await phone.reload();
  await expectCards(page, 'Ada', 4);
  await phone.open(damaged);
  await expect(page.getByRole('alert')).toContainText('line 1 of its log is damaged');
  expect(await exported(phone)).toContain('scribble');
  await phone.tap('Home', 'History');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('History');
});

test('a screen that crashes leaves a way back and a way to export', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await ask(phone, 'Ben', 'Guessed right');
  await page.route(/\/Rules[^/]*\.js$/, (route) => route.abort());
  await phone.tap('Menu', /^Rules/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Something went wrong');
  expect(await exported(phone)).toContain('"matched":true');
  await phone.tap('Back');
  await expectCards(page, 'Ada', 4);
});
