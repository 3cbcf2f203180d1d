import { expect, test } from './fixtures';
import { dealFrom } from './scream-deal';

const shot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

for (const game of ['scruples', 'scrummy', 'scream']) {
  test(`five cards teach ${game} in two minutes, and lead to set-up`, async ({ phone, page }) => {
    await phone.open(`#/rules/${game}`);
    await expect(page.getByRole('figure').first()).toBeVisible();
    await expect(page.getByText('Our ruling', { exact: true }).first()).toBeHidden();
    await phone.expectFits();
    await phone.tap(/^Teach the table/);
    let words = 0;
    for (let card = 1; card <= 5; card++) {
      await expect(page.getByText(`Read aloud: card ${card} of 5`)).toBeVisible();
      await expect(page.getByRole('figure')).toBeInViewport({ ratio: 1 });
      words += (await page.locator('.teaching-card > :is(h2, p)').allTextContents()).join(' ').split(' ').length;
      await shot(page, `teach-${game}-${card}`);
      if (card === 3) await phone.expectAccessible();
      await phone.tap(card < 5 ? 'Next' : 'Set up a match');
    }
    // People read aloud at about 120 words a minute when they also point at pictures.
    expect(words).toBeLessThan(240);
    await expect(phone.control('Start')).toBeVisible();
  });
}

test('a link to a rule unfolds its rulings', async ({ phone, page }) => {
  await phone.open('#/rules/scruples/fifth');
  await expect(page.getByText(/A plea cannot be challenged/)).toBeVisible();
  await expect(page.getByText(/The box has no timer/)).toBeHidden();
  await shot(page, 'rules');
});

test('a first Scream! shows what was seen and says so, and a touched card explains itself', async ({ phone, page }) => {
  await phone.startMatch('scream', {
    digital: true,
    seenCardsShown: true,
    players: ['Ada', 'Casual bot', 'Casual bot', 'Casual bot'],
  });
  await dealFrom(
    phone,
    [
      [1, 3, 4, 5, 6, 7],
      [13, 1, 1, 1, 2, 2],
      [11, 3, 3, 4, 4, 5],
      [9, 8, 8, 9, 10, 10],
    ],
    [12, 7, 7, 6],
  );
  await expect(page.getByText(/^Cards you have seen stay shown/)).toBeVisible();
  await shot(page, 'first-look');
  await phone.tap('Ready', 'Draw');
  await expect(page.getByLabel(/^Ada’s .*\d+, face down/)).toHaveCount(5);
  await shot(page, 'drawn');
  await phone.tap(page.getByRole('img', { name: /^In Ada’s hand/ }));
  await expect(page.getByRole('dialog', { name: 'Ghost' })).toContainText('View the top of the deck');
  await shot(page, 'explained');
  await phone.expectAccessible();
  await phone.expectFits();
});
