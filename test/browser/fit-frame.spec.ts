import { expect, test } from './fixtures';

const NAMES = 'Alexandra Johnson,Alexandra Jones,Cleo,Dev,Eli,Fay,Gus,Hal,Ivy,Jo,Kit,Lou'.split(',');

for (const [game, count] of [
  ['scrummy', 4],
  ['scrummy', 6],
  ['scruples', 12],
  ['sheet', 20],
]) {
  test(`the menu, the chairs and the result of ${game} for ${count} fit, held and flat`, async ({ phone }) => {
    const fits = (name) => phone.expectMatchScreenFits(game, count, name);
    await phone.startMatch(game, { players: Array.from({ length: count }, (_, seat) => NAMES[seat] ?? null) });
    await phone.tap('Lay flat on the table', 'Menu');
    await fits('menu');
    await phone.tap(/^Who sits where/);
    await fits('chairs');
    await phone.tap('Done', 'Menu', /^End early/);
    await expect(phone.control('Rematch')).toBeVisible();
    await fits('flat result');
    await phone.expectAccessible();
    await phone.tap('Hold the phone');
    await expect(phone.control('Share a picture')).toBeVisible();
    await fits('result');
    await phone.expectAccessible();
  });
}

test('the menu shows all that it has without scrolling on a small phone', async ({ phone, page }) => {
  const hidden = () => page.locator('.dialog-body').evaluate((body) => body.scrollHeight - body.clientHeight);
  await phone.startMatch('scream', { players: ['Ada', 'Ben', 'Casual bot'], digital: true });
  await page.setViewportSize({ width: 360, height: 560 });
  await phone.tap('Menu');
  expect(await hidden()).toBe(0);
  await phone.expectAccessible();
  await phone.tap('Close', 'Back');
  await phone.startMatch('scruples');
  await phone.tap('Lay flat on the table', 'Menu');
  expect(await hidden()).toBe(0);
});
