import { match, people, resultOf } from '../storage/rows';
import { expect, installableTest, test } from './fixtures';
import { putRows } from './stored';

const EVENING = new Date(2026, 11, 18, 21);
const SIZES = [
  { width: 360, height: 560 },
  { width: 390, height: 844 },
  { width: 820, height: 1180 },
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
  { width: 390, height: 664 },
];
const PLAYERS = people('a:Wolfeschlegelsteinhausen Bergerdorff III', 'b:Ben');
const resultOn = (night) => resultOf(night, ['a', 'b'], { night, at: new Date(`${night}T20:00`).getTime() });

/** Opens Home on the evening of 18 December, with a result on each of these nights and some open matches. */
async function homeWith(phone, { nights, openMatches }) {
  await phone.page.clock.setFixedTime(EVENING);
  await phone.open();
  const open = openMatches.map((id) => match(id, ['a', 'b'], [1, 0]));
  const rows = (table) => open.flatMap((one) => one[table]);
  await putRows(phone, {
    ...PLAYERS,
    results: nights.map(resultOn),
    matches: rows('matches'),
    lines: rows('lines'),
    bookmarks: rows('bookmarks'),
  });
  await phone.reload();
}

async function expectAllInSight(phone, name) {
  const { page } = phone;
  await phone.skipDoubleTapGuard();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(() => innerHeight)).toBe(size.height);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/home-${name}-${size.width}x${size.height}.png` });
    const hidden = await page.locator('main :is(a, button)').evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { x, y, width, height, bottom } = control.getBoundingClientRect();
        const seen = [y + 2, bottom - 2].every((at) => control.contains(document.elementFromPoint(x + width / 2, at)));
        return seen && Math.min(width, height) >= 44 ? [] : [control.textContent];
      }),
    );
    expect.soft(hidden, `${name}, ${size.width}×${size.height}`).toEqual([]);
    const games = await page.locator('.home-games').boundingBox();
    expect.soft((games.width * games.height) / (size.width * size.height)).toBeGreaterThan(0.25);
  }
}

/** Has the browser find a second service worker, as it does when a new version is published. */
async function publishUpdate(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  await page.evaluate(() => navigator.serviceWorker.register('./sw.js?next'));
}

const boxesOf = (page) =>
  page.locator('.screen-body a').evaluateAll((links) => links.map((link) => link.getBoundingClientRect().toJSON()));

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  installableTest('reminders come one at a time, and push no game out of sight', async ({ phone, page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 }));
    await homeWith(phone, { nights: ['2026-12-11', '2026-12-18'], openMatches: ['x', 'y', 'z'] });
    const reminders = page.locator('.banner');
    await expect(phone.control(/^Tonight: 1 match/)).toBeVisible();
    await expect(reminders).toHaveText([/^1 game night is not backed up/]);
    await expectAllInSight(phone, 'backup');
    await phone.expectAccessible();

    await phone.tap('Remind me after the next night');
    await expect(reminders).toHaveText([/^To install: tap Share/]);
    await expectAllInSight(phone, 'install');
    await phone.expectFits();

    await publishUpdate(page);
    await expect(reminders).toHaveText([/^A new version is ready/], { timeout: 60_000 });
    await expectAllInSight(phone, 'update');

    await phone.tap('2 more open matches');
    await expect(page.getByRole('region', { name: 'Open matches' }).getByRole('link')).toHaveCount(3);
    await phone.expectAccessible();
  });
});

test('nothing moves when a reminder arrives late', async ({ phone, page }) => {
  await phone.open();
  await phone.saved();
  await expectAllInSight(phone, 'new');
  await page.setViewportSize({ width: 360, height: 560 });
  await homeWith(phone, { nights: ['2026-12-18'], openMatches: ['x'] });
  await expect(phone.control(/^Tonight/)).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const before = await boxesOf(page);
  await phone.offerInstall();
  await expect(phone.control('Install')).toBeVisible();
  expect(await boxesOf(page)).toEqual(before);
  await expectAllInSight(phone, 'prompt');
});

test('the backup reminder waits until the night is over, and once put off, until the next is', async ({
  phone,
  page,
}) => {
  // The install offer shows only once it is known that no backup is due.
  async function expectReminderAt(time, text) {
    await page.clock.setFixedTime(time);
    await phone.reload();
    await phone.offerInstall();
    await expect(page.locator('.banner')).toHaveText([text]);
  }
  await homeWith(phone, { nights: ['2026-12-18'], openMatches: [] });
  await expectReminderAt(new Date(2026, 11, 19, 4, 59), /^Install/);
  await expectReminderAt(new Date(2026, 11, 19, 5), /^1 game night is not backed up/);
  await phone.tap('Remind me after the next night');
  await putRows(phone, { results: [resultOn('2026-12-25')] });
  await expectReminderAt(new Date(2026, 11, 25, 22), /^Install/);
  await expectReminderAt(new Date(2026, 11, 26, 9), /^2 game nights are not backed up/);
});
