import { bggPage, workbook } from '../interchange/writers';
import { expect, installableTest, test } from './fixtures';
import { choose, chooseTable, sample } from './stored';

const holds = (page, title) => page.getByRole('combobox', { name: `What “${title}” holds` });

/** So large that the workbook's library would unpack it in a worker of its own, which the page may not start. */
const SHELF = [['Title', 'Owner'], ...Array(400).fill(['Hill Farm', 'Ben '.repeat(400)])];
const LOG = [
  ['Kiedy', 'Czerwony', 'Niebieski', 'Razem'],
  [new Date('2025-11-06'), 41, 57, 98],
  [new Date('2025-11-13'), 63, 60, 123],
];

installableTest(
  'a workbook is imported offline by naming its columns, updated from an edited copy, and undone',
  async ({ phone, page }) => {
    const dialog = page.getByRole('dialog');
    const league = (log) => workbook({ Shelf: SHELF, 2024: LOG.slice(0, 2), 2025: log });
    await phone.open('#/settings');
    await phone.goOffline();
    await choose(phone, league(LOG));
    await page.getByRole('combobox', { name: 'Which sheet?' }).selectOption('2025');
    await expect(holds(page, 'Kiedy').locator(':checked')).toHaveText('Date');
    await holds(page, 'Razem').selectOption('Leave out');
    await holds(page, 'Czerwony').selectOption('Someone else’s score…');
    await page.getByRole('textbox', { name: 'Whose score?' }).fill('Ada');
    await expect(page.getByRole('button', { name: 'Go on' })).toBeDisabled();
    await page.getByRole('textbox', { name: 'Which game?' }).fill('Hill Farm');
    await expect(dialog).toContainText('Hill Farm · 6 Nov 2025 · Niebieski won Ada 41 · Niebieski 57');
    await phone.expectAccessible();
    await phone.expectFits();
    await phone.tap('Go on with 2 matches', 'Import 2 matches', 'Import another sheet');
    const sheet = page.getByRole('combobox', { name: 'Which sheet?' });
    await expect(sheet).toHaveValue('Shelf');
    await sheet.selectOption('2025');
    await phone.tap('Close');

    await choose(phone, league([...LOG.with(2, [LOG[2][0], 59, 60, 119]), [new Date('2025-11-20'), 1, 2, 3]]));
    await expect(dialog).toContainText('These are your answers for the last file with this header.');
    await phone.tap('Go on with 3 matches');
    await expect(page.getByRole('group', { name: '1 match is different in this file' })).toContainText('13 Nov 2025');
    await phone.expectAccessible();
    await phone.expectFits();
    await phone.tap('Import 2 matches');
    await expect(dialog).toContainText('1 match updated');
    await phone.tap('Done');

    await phone.reload();
    await phone.tap(/^Undo the last import/, 'Undo');
    await expect(page.getByText('Import undone')).toBeVisible();
    await choose(phone, league(LOG));
    await phone.tap('Go on with 2 matches');
    await expect(dialog).toContainText('2 duplicates to skip');
    await phone.tap('Nothing new: done');
  },
);

installableTest('two pages from BoardGameGeek are imported together, offline', async ({ phone, page }) => {
  const dialog = page.getByRole('dialog');
  const players = [{ name: 'Ada', score: 41, win: 1 }, { name: 'Ben', score: 30 }, { name: '' }];
  const plays = Array.from({ length: 100 }, (_, id) => ({ id, date: '2025-11-06', players }));
  const pages = [
    bggPage(plays, { total: 101 }),
    bggPage([{ id: 100, date: '2025-11-13', game: 'Night Ferry' }], { total: 101, page: 2 }),
  ];
  await phone.open('#/settings');
  await phone.goOffline();
  await choose(phone, pages[0]);
  await expect(dialog).toContainText('BoardGameGeek has 101 plays, of which 100 are here');
  await phone.tap('Close');
  await choose(phone, pages[0], sample('long.csv'));
  await expect(page.getByRole('alert')).toContainText('one at a time');
  await phone.tap('Close');

  await choose(phone, ...pages);
  await expect(dialog).toContainText('Hill Farm · 6 Nov 2025 · Ada won');
  await expect(dialog).not.toContainText('other pages');
  await phone.tap('Import 101 matches', 'See History');
  await expect(page.getByRole('main')).toContainText('Ada');
  await phone.open('#/history/match/bgg-100');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Night Ferry');
  await phone.expectAccessible();
});

test('pasted cells outlast a reload, and are asked who played and when', async ({ phone, page }) => {
  const dialog = page.getByRole('dialog');
  await phone.open('#/settings');
  await phone.tap(/^Paste cells/);
  await page.getByRole('textbox', { name: 'Cells' }).fill('Game\tWinner\nHill Farm\tBen\nNight Ferry\tFALSE');
  await phone.reload();
  await phone.tap(/^Paste cells/, 'Read the cells');
  await page.getByLabel('On which date?').fill('2025-11-06');
  await page.getByRole('textbox', { name: 'Who played?' }).fill('Ada');
  await phone.tap('Ben');
  await expect(dialog).toContainText('Night Ferry · 6 Nov 2025 · Lost together Ada · Ben');
  await phone.expectAccessible();
  await phone.expectFits();
  await phone.tap('Go on with 2 matches', 'Import 2 matches', 'Undo all of it');
  await expect(page.getByText('Import undone')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Undo the last/ })).toBeHidden();
});

test('Escape, twice, while an import is saved does not hide how it ends', async ({ phone, page }) => {
  await phone.open('#/settings');
  await chooseTable(phone, sample('long.csv'));
  await expect(page.getByRole('button', { name: 'Import 2 matches' })).toBeEnabled();
  // A transaction that keeps asking holds the import up.
  await page.evaluate(async () => {
    const { target } = await new Promise((resolve) => (indexedDB.open('tableside').onsuccess = resolve));
    const results = target.result.transaction('results', 'readwrite').objectStore('results');
    function hold() {
      if (!window.released) results.count().onsuccess = hold;
    }
    hold();
  });
  await phone.tap('Import 2 matches');
  await expect(page.getByRole('progressbar', { name: 'Saving…' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('progressbar', { name: 'Saving…' })).toBeVisible();
  await page.evaluate(() => (window.released = true));
  await expect(page.getByRole('dialog', { name: 'Imported' })).toContainText('2 matches added');
});
