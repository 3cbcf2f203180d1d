import { expect, test } from './fixtures';
import { holdTimeAt } from './held-time';

test('the clock pauses, extends, and is right after a reload, a sleep and a time set back', async ({ phone, page }) => {
  await holdTimeAt(page, 0);
  await phone.open('#/tools');
  await phone.expectAccessible();
  await phone.expectFits();
  await phone.tap(/^Clock/, 'Other length');
  await expect(page.getByRole('dialog')).toBeVisible();
  await phone.tap('0');
  await expect(await phone.control('Done')).toBeDisabled();
  await phone.tap('9', '0', 'Done');
  await phone.expectAccessible();
  await phone.expectFits();

  const clock = page.getByRole('timer');
  await page.clock.setFixedTime(1e6);
  await phone.tap('Start');
  await page.clock.setFixedTime(1e6 + 20_000);
  await phone.tap('Pause', '+15 s');
  await expect(clock).toHaveAccessibleName('85 seconds left');
  await phone.tap('Resume');
  await page.clock.setFixedTime(1e6 + 45_000);
  await phone.reload();
  await expect(clock).toHaveAccessibleName('60 seconds left');
  await page.clock.setFixedTime(2e6);
  await expect(clock).toHaveAccessibleName('Time is up');
  await phone.tap('Restart');
  await expect(clock).toHaveAccessibleName('90 seconds left');

  await page.clock.setFixedTime(2e6 + 10_000);
  await expect(clock).toHaveAccessibleName('80 seconds left');
  await page.clock.setFixedTime(1e6);
  await phone.tap('+15 s');
  await page.clock.setFixedTime(1e6 + 5000);
  await phone.reload();
  await expect(clock).toHaveAccessibleName('90 seconds left');
});

test('a secret ballot goes round, outlasts a reload and shows only its count', async ({ phone, page }) => {
  await phone.open('#/tools/vote');
  await phone.tap('Halo or pitchfork', /^4 players/, 'One more');
  await page.getByRole('textbox', { name: 'Add a name' }).fill('Ada');
  await page.keyboard.press('Enter');
  await phone.expectAccessible();
  await phone.tap('Done', 'Secret ballot');
  await expect(page.getByRole('heading', { name: 'Ada' })).toBeVisible();
  await phone.tap('Pitchfork', 'Halo');
  await phone.reload();
  await expect(page.getByRole('img', { name: '2 of 5 have voted' })).toBeVisible();
  await phone.tap('Player 3 is away', 'Pitchfork', 'Pitchfork', 'Reveal on three');
  await expect(page.getByRole('heading', { name: 'Pitchfork wins, 3 to 1' })).toBeVisible();
  await phone.expectAccessible();
  await phone.expectFits();

  await phone.tap('Count to three');
  await expect(page.getByRole('heading', { name: 'Show your votes!' })).toBeVisible();
});

/** Makes the next draws of chance these numbers. */
function loadChance(page, ...words) {
  return page.evaluate((next) => {
    crypto.getRandomValues = (array) => array.fill(next.shift());
  }, words);
}

test('the d20 runs from 1 to 20 and lists its earlier rolls', async ({ phone, page }) => {
  await phone.open('#/tools/d20');
  await loadChance(page, 0, 19, 26);
  await phone.tap('Roll', 'Throw the die', 'Roll');
  await expect(page.getByRole('img', { name: 'The die shows 7' })).toBeVisible();
  await expect(page.getByText('Before that: 20 · 1')).toBeVisible();
  await phone.expectAccessible();
});

test('the needle names a starter, with motion and without', async ({ phone, page }) => {
  await phone.open('#/tools/starter');
  await loadChance(page, 3, 0);
  await phone.tap('Spin');
  await expect(page.getByRole('heading', { name: 'Player 4' })).toBeVisible();
  await phone.expectAccessible();
  await phone.expectFits();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await phone.tap('Spin');
  await expect(page.getByRole('heading', { name: 'Player 1' })).toBeVisible();
});
