import { expect, test } from './fixtures';

const cover = (page) => page.getByRole('region', { name: 'Cover' });

for (const leaving of [/^A bot takes over/, /^Leaves/]) {
  test(`after "${leaving.source.slice(1)}", the other person’s hand stays covered until they have the phone`, async ({
    phone,
    page,
  }) => {
    await page.addInitScript(() => localStorage.setItem('tableside.bot-pace', 'fast'));
    await phone.startMatch('scrummy', { players: ['Ada', 'Ben', 'Casual bot', 'Casual bot'], digital: true });
    await phone.tap('Menu', /^Players/, /^Ada/, leaving);
    await expect(cover(page)).toContainText('Ben');
    await phone.reload();
    await expect(cover(page)).toContainText('Ben');
    await phone.tap('Show my cards');
    await expect(cover(page)).toBeHidden();
  });
}

test('a look at your cards stays open while bots move', async ({ phone, page }) => {
  await page.addInitScript(() => localStorage.setItem('tableside.bot-pace', 'slow'));
  await page.clock.install();
  await phone.startMatch('scrummy', {
    players: ['Casual bot', 'Casual bot', 'Casual bot', 'Ada', 'Ben'],
    digital: true,
  });
  await page.clock.pauseAt((await page.evaluate('Date.now()')) + 1000);
  await phone.tap('Menu', 'Look at your cards', 'Ben');
  await page.clock.resume();
  // The bots play until a person is needed: for Ada's turn, or for a vote on a meld that one of them has invented.
  await expect(page.locator('[data-announcer]')).toContainText(/Ada’s turn|voted/, { timeout: 90_000 });
  await phone.tap('Hide my cards');
  const vote = page.getByRole('heading', { name: 'Does it count?' });
  await expect(cover(page).filter({ hasText: 'Ada' }).or(vote).first()).toBeVisible();
});

test('Undo asks the table’s consent, but not that of a lone player', async ({ phone, page }) => {
  await phone.startMatch('scream', { players: ['Ada', 'Ben'], digital: true });
  await phone.tap('Show my cards', 'Ready', /^Undo/);
  await expect(page.getByRole('dialog', { name: 'Does the table agree?' })).toBeVisible();
  await phone.tap('Cancel', 'Back');
  await phone.startMatch('scream', { players: ['Ada', 'Casual bot'], digital: true });
  await phone.tap('Ready', /^Undo/);
  await expect(phone.control('Ready')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
