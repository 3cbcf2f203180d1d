import { expect, test } from './fixtures';
import { SHORT_MATCHES } from './short-matches';

/** Presses Tab until the control has the focus, and then Enter. */
async function press(phone, pattern) {
  const { keyboard } = phone.page;
  const control = phone.control(new RegExp(`^${pattern}$`)).first();
  await expect(control).toBeEnabled();
  const element = await control.elementHandle();
  /** Which way it lies from the focus: -1, 1, or 0 once it has it. */
  const direction = (target) =>
    target === document.activeElement
      ? 0
      : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? -1
        : 1;
  for (let tabs = 0, way = await element.evaluate(direction); way !== 0; way = await element.evaluate(direction)) {
    await keyboard.press(way > 0 ? 'Tab' : 'Shift+Tab');
    if (++tabs > 80) throw new Error(`"${pattern}" cannot be reached by keyboard`);
  }
  await keyboard.press('Enter');
}

for (const { game, steps, ending } of SHORT_MATCHES) {
  test(`${game} is played by keyboard alone, with its turns and its winner announced`, async ({ phone, page }) => {
    await phone.open();
    await page.locator('[data-announcer]').evaluate((region) => {
      window.heard = [];
      new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
        characterData: true,
        childList: true,
        subtree: true,
      });
    });
    for (const step of [`${game} \\d.*`, 'Player 1 starts', 'Start', ...steps.filter(Boolean)])
      await press(phone, step);
    await expect.poll(async () => (await page.getByRole('main').textContent()).replace(/\s+/g, ' ')).toMatch(ending);
    await expect.poll(() => page.evaluate('window.heard.join("|")')).toMatch(/Player 2’s turn.*Player \d wins/);
  });
}

test('a sheet gives the focus back to what opened it, also by way of another sheet', async ({ phone, page }) => {
  await phone.startMatch('scruples');
  for (const path of [['Menu'], ['Menu', 'Log.*']]) {
    for (const step of path) await press(phone, step);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: path[0] })).toBeFocused();
  }
});

test('the count of three keeps the keyboard from the screen that it covers, and Escape skips it', async ({
  phone,
  page,
}) => {
  await page.clock.install();
  await phone.open('#/tools/vote');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(phone, 'Count to three');
  const count = page.getByRole('dialog', { name: 'Count to three' });
  await expect(count.getByRole('button', { name: 'Skip the count' })).toBeFocused();
  for (let tabs = 0; tabs < 3; tabs++) {
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement.matches('body, dialog, dialog *'))).toBe(true);
  }
  await page.keyboard.press('Escape');
  await expect(count).toBeHidden();
});
