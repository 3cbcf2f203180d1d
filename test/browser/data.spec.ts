import { readFile } from 'node:fs/promises';
import { expect, installableTest, test } from './fixtures';
import { choose, chooseTable, databaseOf, downloaded, putRows, sample } from './stored';

installableTest('play, back up, erase and restore, offline, and find the same', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  await phone.tap('Menu', /^End early/);
  await phone.saved();
  await phone.open();
  await phone.startMatch('scruples');
  await phone.saved();
  await phone.open();
  // The reminder waits until the night is over.
  await page.clock.setSystemTime(Date.now() + 24 * 3600_000);
  await phone.goOffline();
  const before = await databaseOf(page);
  expect([before.results.length, before.bookmarks.length]).toEqual([1, 1]);

  const history = async () => {
    await phone.open('#/history');
    await expect(page.getByRole('main')).toContainText('Cleo');
    return page.getByRole('main').innerText();
  };
  const seen = await history();

  await phone.open();
  const reminder = page.getByText('1 game night is not backed up');
  await expect(reminder).toBeVisible();
  await phone.expectAccessible();
  const backup = await downloaded(phone, 'Back up');
  await expect(reminder).toBeHidden();

  await phone.tap('Settings', 'Erase everything');
  await Promise.all([page.waitForEvent('load'), phone.tap('Erase')]);
  expect(Object.values(await databaseOf(page)).flat()).toEqual([]);

  await phone.tap('Settings');
  await choose(phone, backup);
  await phone.tap('Restore 2 matches', 'Done');
  expect(await databaseOf(page)).toEqual(before);
  await choose(phone, backup);
  await expect(page.getByRole('dialog')).toContainText('2 duplicates to skip');
  await phone.tap('Nothing new: done');
  expect(await history()).toBe(seen);

  await phone.open();
  await phone.tap(/Resume/);
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
});

test('each sample is imported, and the export reads back as nothing new', async ({ phone, page }) => {
  const dialog = page.getByRole('dialog');
  await phone.open('#/settings');
  await expect(page.getByRole('heading', { name: 'Your browser may delete this history' })).toBeVisible();
  await phone.expectAccessible();
  await phone.expectFits();

  await chooseTable(phone, sample('long.csv'));
  await expect(dialog).toContainText('Scream! · 18 Dec 2026 · Zoë won');
  await phone.tap('Import 2 matches', 'Done');

  await chooseTable(phone, sample('wide-excel.csv'));
  await expect(dialog).toContainText('2 duplicates to skip');
  await phone.tap('Nothing new: done');

  await choose(phone, sample('ambiguous-dates.csv'));
  await phone.tap('Month first');
  await expect(dialog).toContainText('4 Mar 2026');
  await phone.tap('Day first');
  await expect(dialog).toContainText('3 Apr 2026');
  await phone.tap('Go on with 2 matches', 'Import 2 matches', 'Done');

  await choose(phone, sample('bgstats.json'));
  await expect(page.getByRole('combobox', { name: 'Who is Ada?' }).locator(':checked')).toHaveText('Ada');
  await phone.tap('Import 2 matches', 'Done');

  await choose(phone, 'date,game,=SUM(A1),Adda\n2026-12-20,Golf,72,80\nTotal,,72,80');
  await phone.tap('Lowest wins');
  await expect(dialog).toContainText('=SUM(A1) won');
  await phone.tap('Go on with 1 match');
  await expect(dialog).toContainText('Row 3: a row of totals');
  await page.getByRole('combobox', { name: 'Who is Adda?' }).selectOption({ label: 'Ada' });
  await expect(dialog).toContainText('1 new player');
  await phone.expectAccessible();
  await phone.expectFits();
  await phone.tap('Import 1 match', 'Done');

  const csv = await downloaded(phone, /^Export CSV/);
  expect(csv.toString()).toMatch(/Golf,'=SUM\(A1\),72,\w+,1,yes.*\r\n2026-12-20,Golf,Ada,80,\w+,2,no/);
  await chooseTable(phone, csv);
  await expect(dialog).toContainText('7 duplicates to skip');
});

test('a bad file names its cause and changes nothing', async ({ phone, page }) => {
  await phone.open('#/settings');
  const before = await databaseOf(page);
  for (const [file, cause] of [
    ['PK\x03\x04', 'Excel'],
    [sample('bgstats.json').subarray(0, 900), 'cut off'],
    ['{"app":"tableside","format":99}', 'newer version'],
    ['date,game,Ada\nsoon,Go,1', 'Row 2'],
  ]) {
    await choose(phone, file);
    await expect(page.getByRole('alert')).toContainText(cause);
    await phone.tap('Close');
  }
  await page.locator('input[type=file]').evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(100_000_001)], 'huge.csv'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change'));
  });
  await expect(page.getByRole('alert')).toContainText('100 MB');
  await phone.expectAccessible();
  expect(await databaseOf(page)).toEqual(before);
});

test('a damaged match is listed, and exported as it is', async ({ phone, page }) => {
  const record = { id: 'torn', game: 7 };
  await phone.open('#/settings');
  await putRows(phone, { matches: [record] });
  await phone.open('#/match/torn');
  expect(JSON.parse(await downloaded(phone, 'Export a backup')).matches).toEqual([{ id: 'torn', record, lines: [] }]);
  await phone.open('#/settings');
  await expect(page.getByRole('heading', { name: '1 damaged record' })).toBeVisible();
  await phone.tap('Delete Match: torn', 'Delete');
  await expect(page.getByRole('heading', { name: '1 damaged record' })).toBeHidden();
});

test('with storage blocked, the share sheet still gets the match in memory', async ({ phone, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = { type: file.type, backup: JSON.parse(await file.text()) };
    };
  });
  await phone.startMatch('scruples');
  await phone.tap('Export');
  await expect(page.getByRole('dialog')).toContainText('only what this page has in memory');
  await phone.expectAccessible();
  await phone.tap('Share');
  await expect(page.getByText('Backup of 1 match shared')).toBeVisible();
  const { type, backup } = await page.evaluate(() => window.shared);
  expect([type, backup.matches.length, backup.players.length]).toEqual(['text/plain', 1, 4]);
});

test('every match of the first frozen backup opens on screen', async ({ phone, page }) => {
  const backup = await readFile(new URL('../saves/v1/backup.json', import.meta.url));
  await phone.open('#/settings');
  await choose(phone, backup);
  await phone.tap(/^Restore \d+ matches/, 'Done');
  for (const { id, bookmark, result } of JSON.parse(backup).matches.filter(({ record }) => record)) {
    await phone.open('#/rules');
    await phone.open(`#/match/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText((bookmark ?? result).title);
    await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  }
});

test('restored matches feed each game’s own statistics, and History’s other pages fit and pass axe', async ({
  phone,
  page,
}) => {
  await phone.open('#/settings');
  await choose(phone, await readFile(new URL('../saves/v1/backup.json', import.meta.url)));
  await phone.tap(/^Restore \d+ matches/, 'Done');
  await phone.open('#/history');
  for (const [game, chart] of [
    ['Scruples', 'Who predicts whom'],
    ['Scrummy', 'How often each number was rolled'],
    ['Scream!', 'Average round'],
  ]) {
    await phone.tap(game);
    await expect(page.getByRole('figure', { name: chart })).toBeVisible();
    await phone.expectAccessible();
    await phone.expectFits();
  }
  await phone.tap('All');
  for (const [route, title] of [
    ['wins', 'Win rates'],
    ['records', 'Streaks and records'],
    ['players', 'Players'],
    ['forfeits', 'Forfeits'],
  ]) {
    await phone.open(`#/history/${route}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await phone.expectAccessible();
    await phone.expectFits();
  }
});
