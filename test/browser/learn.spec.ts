import { expect, test } from './fixtures';
import { databaseOf } from './stored';

const guide = (page) => page.getByRole('region', { name: 'Guide' });

/** The button that these words of the guide mean: one of that name, or else one that has them and is not yet picked. */
function meant(page, words) {
  const within = page.locator('main, dialog[open]').last();
  const exact = within.getByRole('button', { name: words, exact: true });
  const escaped = words.replace(/[!’]/g, '.');
  // A number is a card's value, which its name begins with or has after a colon, and not its position.
  const name = new RegExp(/^\d+$/.test(words) ? `(^|: |Take the )${words}(,|$| from)` : `\\b${escaped}`);
  return exact.or(within.getByRole('button', { name })).and(page.locator(':enabled:not([aria-pressed="true"])'));
}

async function followGuide(phone, game) {
  const { page } = phone;
  const progress = page.getByRole('progressbar');
  const steps = Number(await progress.getAttribute('max'));
  for (let step = 0; step < steps; step++) {
    await expect(progress).toHaveJSProperty('value', step);
    await expect(guide(page)).toHaveAttribute('aria-busy', 'false');
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/learn-${game}-${step + 10}.png` });
    await phone.expectNoScrolling();
    for (const words of await guide(page).locator('b').allTextContents()) await phone.tap(meant(page, words).last());
  }
  await expect(page.getByRole('dialog', { name: 'That is how it goes' })).toBeVisible();
}

for (const [game, name] of Object.entries({ scruples: 'Scruples', scrummy: 'Scrummy', scream: 'Scream!' })) {
  test(`a newcomer finishes the guided hand of ${name} by doing only what it says`, async ({ phone, page }) => {
    await phone.open();
    await expect(page.getByText('Scores your card games, or deals them.')).toBeVisible();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/learn-home.png` });
    await phone.tap(`Try a hand of ${name}`);
    await expect(guide(page)).toBeVisible();
    await phone.expectAccessible();
    await followGuide(phone, game);
    await phone.tap(game === 'scruples' ? 'Play with friends' : 'Play against bots');
    await expect(phone.control('Start')).toBeEnabled();
    expect(await databaseOf(page)).toMatchObject({ matches: [], lines: [], results: [] });
  });
}

test('a wrong tap is explained and changes nothing, and the hand can be left', async ({ phone, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await phone.open();
  await phone.tap('Try a hand of Scream!', 'Ready', 'Take the 10');
  await expect(page.getByRole('dialog', { name: 'Not this time' })).toContainText('this one is high');
  await phone.tap('Try again', 'Draw');
  await expect(guide(page)).toContainText('A 3 is low');
  await phone.expectNoScrolling();
  await phone.expectFits();
  await phone.tap('Leave');
  await expect(page.getByRole('heading', { name: 'Tableside' })).toBeVisible();
});
